"""The "This computer" page, for whoever runs the server: phones, backups and passwords."""
