# HTTPS proxy -> two web replicas and a worker -> PostgreSQL and Redis. docs/hosting.md says what goes in .env.
name: rugby

x-game: &game
  build: .
  environment:
    RUGBY_URL: https://${RUGBY_DOMAIN:?set it in .env to the name that visitors will use}
    RUGBY_SECRET_KEY: ${RUGBY_SECRET_KEY:?set it in .env to 50 or more random characters}
    RUGBY_PROXIES: "1"
    RUGBY_LOG_LEVEL: ${RUGBY_LOG_LEVEL:-INFO}
    RUGBY_MATCH_LIMIT: ${RUGBY_MATCH_LIMIT:-}
    DATABASE_URL: postgres://rugby:${POSTGRES_PASSWORD:?set it in .env to random letters and digits}@postgres:5432/rugby
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-logs: &logs
  driver: local  # which rotates them

# Each replica has a name of its own, so that they can be restarted one at a time.
x-web: &web
  <<: *game
  command: [rugby, serve, --host, 0.0.0.0, --no-worker]
  restart: unless-stopped
  logging: *logs
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    timeout: 8s
    start_period: 60s

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    logging: *logs
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      RUGBY_DOMAIN: ${RUGBY_DOMAIN}
      RUGBY_UPSTREAMS: web1:8000 web2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web1: {condition: service_healthy}
      web2: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, --quiet, -O, /dev/null, "http://127.0.0.1/healthz"]
      interval: 10s

  web1: *web
  web2: *web

  # For more of them: docker compose up --detach --scale worker=3
  worker:
    <<: *game
    command: [rugby, worker]
    restart: unless-stopped
    logging: *logs
    cpu_shares: 256  # a quarter of a web replica's claim, when they want the same core
    depends_on:
      migrate: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, rugby, worker, --check]
      interval: 60s
      timeout: 30s
      start_period: 60s

  migrate:
    <<: *game
    command: [rugby, migrate, --no-input]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck: {disable: true}

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logs
    environment:
      POSTGRES_USER: rugby
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP: while it makes a new database, PostgreSQL already answers on its local socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rugby]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    logging: *logs
    command: [redis-server, --save, ""]  # it only carries broadcasts
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

# On a network without IPv6, Docker gives every IPv6 visitor the gateway's address, and they share its limits.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd72:7567:6279::/64

volumes:
  certificates:
  database:
