# Keeps the data in PostgreSQL:
#   echo COMPOSE_FILE=compose.yaml:compose.postgres.yaml >> .env && docker compose up -d
# The database has no network, only a socket shared with the server, so it needs no password.
services:
  kickabout:
    environment:
      KICKABOUT_DATABASE_URL: postgres://kickabout@localhost/kickabout?host=/var/run/postgresql
    volumes:
      - postgres-socket:/var/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17.6-trixie
    restart: unless-stopped
    network_mode: none
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
    environment:
      POSTGRES_USER: kickabout
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over loopback, because the socket answers while the database is still being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kickabout]
      interval: 5s
      start_period: 60s

volumes:
  postgres:
  postgres-socket:
