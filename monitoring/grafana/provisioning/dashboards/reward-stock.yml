apiVersion: 1
providers:
  - name: Reward Stock
    type: file
    options:
      path: /etc/grafana/dashboards
