FROM python:3.11-slim AS build
RUN python -m venv /opt/rugby
WORKDIR /source
COPY requirements.txt .
RUN /opt/rugby/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY rugby rugby
COPY templates templates
COPY static static
RUN /opt/rugby/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home rugby
COPY --from=build /opt/rugby /opt/rugby
ENV PATH=/opt/rugby/bin:$PATH RUGBY_DATA_DIR=/data PYTHONUNBUFFERED=1
USER rugby
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["rugby", "serve", "--host", "0.0.0.0"]
