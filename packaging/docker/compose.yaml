# Larder behind Caddy. This has not been run: see docs/install.md.
name: larder

services:
  larder:
    build: ../..
    # Only Caddy can reach the port, and only its word on a client's address is believed.
    command:
      - serve
      - --listen=0.0.0.0:8484
      - --url=https://${LARDER_DOMAIN:?Name the domain that points to this machine, in .env}
      - --trust-proxy=172.29.84.2
    volumes:
      - data:/var/lib/larder
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      LARDER_DOMAIN: ${LARDER_DOMAIN}
    # IPv4 alone: Docker would relay IPv6 itself, and every such client would seem to have one address.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    networks:
      default:
        ipv4_address: 172.29.84.2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [larder]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # Addresses are handed out from the upper half, so that Caddy's stays free.
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25

volumes:
  data:
  certificates:
