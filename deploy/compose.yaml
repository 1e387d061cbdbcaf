# Two nodes behind nginx, sharing one Valkey. docs/operate/deployment.md has the steps.
name: tiltshot

x-environment: &environment
  TILTSHOT_STORE: valkey://:${VALKEY_PASSWORD:?set it to the output of openssl rand -hex 24}@valkey:6379
  TILTSHOT_PUBLIC_URL: ${TILTSHOT_PUBLIC_URL:?set it to the address that players will use}
  TILTSHOT_PASSWORD: ${TILTSHOT_PASSWORD:-}
  TILTSHOT_TRUSTED_PROXY: 172.29.86.0/24

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on:
    valkey:
      condition: service_healthy

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["8642:8642"]
    networks: [outside, inside]
    volumes: ["./nginx-cluster.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on: [node1, node2]

  # Fixed addresses, so that nginx still finds a node that has been made anew.
  node1:
    <<: *node
    environment:
      <<: *environment
      TILTSHOT_ADVERTISE: 172.29.86.11:8643
    networks:
      inside:
        ipv4_address: 172.29.86.11

  node2:
    <<: *node
    environment:
      <<: *environment
      TILTSHOT_ADVERTISE: 172.29.86.12:8643
    networks:
      inside:
        ipv4_address: 172.29.86.12

  valkey:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    # Players are shown a score once Valkey has answered. Only `always` puts it on disk before that answer.
    command: >-
      valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --requirepass ${VALKEY_PASSWORD}
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD}
    networks: [inside]
    volumes: ["valkey:/data"]
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 2s
      retries: 30

networks:
  outside:
  inside:
    internal: true
    ipam:
      config:
        - subnet: 172.29.86.0/24
          ip_range: 172.29.86.128/25

volumes:
  valkey:
