global:
  # Often enough to see inside a one-minute stage.
  scrape_interval: 2s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: reward-stock
    metrics_path: /actuator/prometheus
    # The key that docker-compose.yml gives the metrics scope. Keep a real one in a credentials_file.
    authorization:
      credentials: metrics-only-local-token
    static_configs:
      - targets: ["service:18083"]
