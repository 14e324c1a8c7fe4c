# Node a is in trouble from the second minute on. Node b has only a passing spike, and must raise nothing.
rule_files: [alerts.yml]
evaluation_interval: 15s
tests:
  - interval: 15s
    input_series:
      - { series: 'up{job="reward-stock", instance="a"}', values: 1x4 0x12 }
      - { series: 'up{job="reward-stock", instance="b"}', values: 1x11 0 1x4 }
      - { series: 'hikaricp_connections_pending{instance="a"}', values: 0x4 190x12 }
      - { series: 'hikaricp_connections_idle{instance="a"}', values: 9x4 0x12 }
      - { series: 'hikaricp_connections_pending{instance="b"}', values: 0x11 190 0x4 }
      - { series: 'hikaricp_connections_idle{instance="b"}', values: 0x16 }
      - { series: 'http_server_requests_seconds_count{instance="a", status="200"}', values: 0+900x16 }
      - { series: 'http_server_requests_seconds_count{instance="a", status="503"}', values: 0x4 100+100x12 }
      - { series: 'http_server_requests_seconds_count{instance="b", status="409"}', values: 0+900x16 }
      - { series: 'http_server_requests_seconds_count{instance="b", status="503"}', values: 0+9x16 }
      - { series: 'reward_expiry_lag_seconds{instance="a"}', values: 0x4 15+15x12 }
      - { series: 'reward_expiry_lag_seconds{instance="b"}', values: 0x11 19 0x4 }
      - { series: 'reward_queue_depth{instance="a"}', values: 0x4 1600x12 }
      - { series: 'reward_queue_capacity{instance="a"}', values: 2000x16 }
      - { series: 'reward_queue_depth{instance="b"}', values: 400x11 1600 400x4 }
      - { series: 'reward_queue_capacity{instance="b"}', values: 2000x16 }
      - { series: 'reward_task_idle_seconds{instance="a", task="usher"}', values: 0x4 15+15x12 }
      - { series: 'reward_task_idle_seconds{instance="b", task="usher"}', values: 0x11 30 0x4 }
      - { series: 'reward_feed_lag_seconds{instance="a"}', values: 0x4 15+15x12 }
      - { series: 'reward_feed_lag_seconds{instance="b"}', values: 0x11 19 0x4 }
      - { series: 'reward_batch_splits_total{instance="a"}', values: 0x4 9x12 }
      - { series: 'reward_batch_splits_total{instance="b"}', values: 0x16 }
      - { series: 'reward_relay_failing{instance="a", name="shop"}', values: 0x4 1x12 }
      - { series: 'reward_relay_failing{instance="b", name="shop"}', values: 0x11 1 0x4 }
      - { series: 'reward_relay_behind{instance="b", name="shop"}', values: 900x16 }
      - { series: 'reward_kafka_unreadable{instance="a", topic="mistyped"}', values: 0x4 1x12 }
      - { series: 'reward_kafka_unreadable{instance="b", topic="busy"}', values: 0x11 1 0x4 }
      - { series: 'reward_kafka_behind{instance="a", topic="stuck"}', values: 0x4 3x12 }
      - { series: 'reward_kafka_behind{instance="b", topic="busy"}', values: 0x4 300x12 }
      - { series: 'reward_kafka_messages_total{instance="b", topic="busy", outcome="OK"}', values: 0+900x16 }
      - { series: 'reward_kafka_messages_total{instance="a", topic="other", outcome="DEAD_LETTER"}', values: 0x4 1x12 }
      - { series: 'reward_kafka_messages_total{instance="b", topic="busy", outcome="DEAD_LETTER"}', values: 0x16 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 1m, exp_samples: [] }
      - expr: sum by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 3m
        exp_samples:
          - { labels: '{alertname="RewardStockDown", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardPoolStarved", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardAnswering503", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardExpiryLagging", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardQueueFull", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardTaskFailing", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardFeedFrozen", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardBatchesSplitting", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardRelayBehind", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardKafkaBehind", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardKafkaMisconfigured", instance="a"}', value: 1 }
          - { labels: '{alertname="RewardDeadLetters", instance="a"}', value: 1 }

  # Node "new" is first scraped, and "again" is scraped after a restart, with a count of 1. Node "old" counted long ago.
  - interval: 1m
    input_series:
      - { series: 'reward_kafka_messages_total{instance="new", outcome="DEAD_LETTER"}', values: _x28 1x3 }
      - { series: 'reward_kafka_messages_total{instance="again", outcome="DEAD_LETTER"}', values: 1x31 }
      - { series: 'reward_kafka_messages_total{instance="old", outcome="DEAD_LETTER"}', values: 4x31 }
      - { series: 'reward_batch_splits_total{instance="new"}', values: _x28 1x3 }
      - { series: 'reward_batch_splits_total{instance="old"}', values: 9x31 }
      - { series: 'process_uptime_seconds{instance="again"}', values: 9000+60x27 30+60x3 }
      - { series: 'process_uptime_seconds{instance="old"}', values: 9000+60x31 }
    promql_expr_test:
      - expr: sum by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="RewardDeadLetters", instance="new"}', value: 1 }
          - { labels: '{alertname="RewardDeadLetters", instance="again"}', value: 1 }
          - { labels: '{alertname="RewardBatchesSplitting", instance="new"}', value: 1 }
