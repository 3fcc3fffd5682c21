# The full image has the compiler that better-sqlite3 needs where it has no ready-made binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
COPY --from=build /app/migrations migrations
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_OPTIONS=--max-old-space-size=1536 NODE_ENV=production DATABASE_PATH=/data/byways.db
VOLUME /data
ENTRYPOINT ["node", "/app/dist/main.js"]
