# Copy env.example to .env and fill it in, then: docker compose up --detach --build
services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: ["gridrace", "serve", "--host", "0.0.0.0", "--workers", "${WORKERS:-2}"]
    env_file: .env
    environment:
      GRIDRACE_URL: https://${DOMAIN:?Set DOMAIN in .env}
      GRIDRACE_TRUSTED_PROXIES: 172.30.77.0/24
      DATABASE_URL: postgres://gridrace:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/gridrace
      REDIS_URL: redis://redis:6379/0
    volumes:
      - site:/data
    networks: [front, back]
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    init: true
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: gridrace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # By TCP, which answers only once the first start's set-up is over.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "gridrace"]
      interval: 5s
      retries: 24
    restart: unless-stopped

  redis:
    image: redis:7
    # It holds only notices in flight and rate counts, so nothing is written to disk.
    command: ["redis-server", "--save", "", "--maxmemory", "128mb", "--maxmemory-policy", "volatile-ttl"]
    networks: [back]
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    restart: unless-stopped

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.77.0/24
  back:
    internal: true

volumes:
  site:
  postgres:
  certificates:
