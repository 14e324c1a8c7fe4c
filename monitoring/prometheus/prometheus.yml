global:
  # Often enough to see inside a one-minute stage.
  scrape_interval: 2s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: reward-stock
    metrics_path: /actuator/prometheus
    # With reward.service-token set, add:
    # authorization:
    #   credentials_file: /run/secrets/reward-token
    static_configs:
      - targets: ["service:18083"]
