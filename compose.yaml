services:
  byways:
    build: .
    env_file: .env
    environment:
      # This wins over .env, whose path could lie outside the volume and be lost with the container.
      DATABASE_PATH: /data/byways.db
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
