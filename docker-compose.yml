# The served set-up. docs/server.md says what to put in .env first.

x-scorekeeper: &scorekeeper
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://scorekeeper:${POSTGRES_PASSWORD:-scorekeeper}@postgres/scorekeeper
    REDIS_URL: redis://redis/0
    SCOREKEEPER_URL: ${SCOREKEEPER_URL:-http://localhost:8000}
    SCOREKEEPER_OPEN_SIGN_UP: ${SCOREKEEPER_OPEN_SIGN_UP:-}
    SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE: ${SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE:-}
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    SCOREKEEPER_SMTP_URL: ${SCOREKEEPER_SMTP_URL:-}
    SCOREKEEPER_EMAIL_FROM: ${SCOREKEEPER_EMAIL_FROM:-scorekeeper@localhost}
  volumes:
    - data:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web:
    <<: *scorekeeper
    command: scorekeeper serve --lan --port 8000
    ports:
      - "${SCOREKEEPER_PORT:-8000}:8000"
    healthcheck:
      test: python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"

  worker:
    <<: *scorekeeper
    command: scorekeeper worker

  # Neither of these publishes a port: only web and worker can reach them.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: scorekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-scorekeeper}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username scorekeeper
      interval: 2s
      retries: 30

  # It needs no volume: the database says what is owed.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""
    healthcheck:
      test: redis-cli ping
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
