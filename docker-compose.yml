# docs/hosting.md says what to put in .env first.
# ${NAME:+text} is that text where NAME is set, and otherwise nothing.

x-scorekeeper: &scorekeeper
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://scorekeeper:${POSTGRES_PASSWORD:-scorekeeper}@postgres/scorekeeper
    REDIS_URL: redis://redis/0
    SCOREKEEPER_URL: ${SCOREKEEPER_URL:-http${SCOREKEEPER_DOMAIN:+s}://${SCOREKEEPER_DOMAIN:-localhost:8000}}
    SCOREKEEPER_OPEN_SIGN_UP: ${SCOREKEEPER_OPEN_SIGN_UP:-}
    SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE: ${SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE:-}
    # Docker may give Caddy any private address.
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1${SCOREKEEPER_DOMAIN:+,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    SCOREKEEPER_SMTP_URL: ${SCOREKEEPER_SMTP_URL:-}
    SCOREKEEPER_EMAIL_FROM: ${SCOREKEEPER_EMAIL_FROM:-scorekeeper@localhost}
  volumes:
    - data:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    # Only with a domain: otherwise ports 80 and 443 may belong to the host's own proxy.
    deploy:
      replicas: 0${SCOREKEEPER_DOMAIN:+1}
    environment:
      SCOREKEEPER_DOMAIN: ${SCOREKEEPER_DOMAIN:-}
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./scorekeeper/config/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  web:
    <<: *scorekeeper
    command: scorekeeper serve --lan --port 8000
    # It makes a last backup as it stops.
    stop_grace_period: 2m
    # With a domain, the only way in from outside is through Caddy.
    ports:
      - "${SCOREKEEPER_PORT:-${SCOREKEEPER_DOMAIN:+127.0.0.1:}8000}:8000"
    healthcheck:
      test: python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"

  worker:
    <<: *scorekeeper
    command: scorekeeper worker

  # Neither of these publishes a port: only the other services can reach them.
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
  caddy:
  data:
  postgres:
