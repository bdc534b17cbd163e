services:
  plotpoint:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '${PORT:-3000}:3000'
    environment:
      REDIS_URL: redis://redis:6379
      # A container does not know the address that players reach it by, and the join link needs it.
      PLOTPOINT_PUBLIC_URL: '${PLOTPOINT_PUBLIC_URL:?Set it to the address that players will use, such as http://192.168.1.20:3000}'
      # Each of these is taken from your shell, or from a file .env beside this one, if it is set there.
      PLOTPOINT_PASSPHRASE:
      PLOTPOINT_TRUST_PROXY:
      PLOTPOINT_STORAGE_MB:
      PLOTPOINT_RATE_LIMITS:
      PLOTPOINT_METRICS_PORT:
      PLOTPOINT_METRICS_HOST:
      PLOTPOINT_LOG_LEVEL:
      PLOTPOINT_WEBHOOK_ORIGINS:
      PLOTPOINT_SHARE:
      PLOTPOINT_HOST:
      PLOTPOINT_DATA:
      PLOTPOINT_REDIS_CA:
    depends_on:
      redis:
        condition: service_healthy

  # It has no published port, so only the server can reach it.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # Every write is on the disk before it is acknowledged, and no table is ever evicted.
    command: [redis-server, --appendonly, 'yes', --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - tables:/data
    healthcheck:
      # While it is still loading its data, Redis answers with an error and redis-cli succeeds all the same.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 2m

volumes:
  tables:
