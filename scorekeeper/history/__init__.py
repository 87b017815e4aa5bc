"""Who changed what: the History pages and the change feed."""
