# From the project's root: docker build -f deploy/Dockerfile -t tiltshot .
FROM python:3.13-slim AS build
WORKDIR /project
COPY . .
RUN python -m venv /opt/tiltshot && /opt/tiltshot/bin/pip install --no-cache-dir --only-binary=:all: -c constraints.txt ".[cluster]"

FROM python:3.13-slim
COPY --from=build /opt/tiltshot /opt/tiltshot
RUN useradd --uid 10001 tiltshot && install -d -o tiltshot -m 700 /data
USER 10001
ENV PATH=/opt/tiltshot/bin:$PATH TILTSHOT_DATA_DIR=/data TILTSHOT_PORT=8642 TILTSHOT_NO_OPEN=1 TILTSHOT_LOG_FORMAT=json
VOLUME /data
EXPOSE 8642
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD python -c "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['TILTSHOT_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"
ENTRYPOINT ["tiltshot"]
CMD ["serve"]
