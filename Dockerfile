FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
# The bundle holds everything but the embedded store's native module.
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/plotpoint.js /usr/local/bin/plotpoint && install -d -o node -g node /data
USER node
ENV NODE_ENV=production NODE_OPTIONS="--max-semi-space-size=32 --v8-pool-size=0" PORT=3000 PLOTPOINT_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["plotpoint"]
