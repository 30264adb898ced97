# Ludo under your domain, over https:
#   cd deploy && echo LUDO_DOMAIN=ludo.example.org >.env && docker compose up -d
name: ludo
services:
  ludo:
    # Set LUDO_IMAGE to a published image. Otherwise it is built from this checkout.
    image: ${LUDO_IMAGE:-localhost/ludo}
    build: { context: .., dockerfile: deploy/Dockerfile }
    environment:
      LUDO_DOMAIN: ${LUDO_DOMAIN:?set it to the name that points at this machine}
      LUDO_LISTEN: "[::]:443"
      # LUDO_CONFIG: /config/ludo.toml
    ports: ["443:443", "80:80"]
    volumes:
      - data:/data
      # For a config file, take the # off this line and off LUDO_CONFIG. User 999 must be able to read it.
      # - ./config:/config:ro
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # So that a plain user may listen on those ports.
    sysctls: { net.ipv4.ip_unprivileged_port_start: 0 }
    # Each player holds a connection.
    ulimits: { nofile: 65536 }
networks:
  # Otherwise all who come by IPv6 have the gateway's address, and share its limits.
  default: { enable_ipv6: true }
volumes:
  data:
