# docs/operations.md says what to do about each.
groups:
  - name: reward-stock
    rules:
      - alert: RewardStockDown
        expr: up{job="reward-stock"} == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: A node cannot be scraped }

      - alert: RewardPoolStarved
        expr: hikaricp_connections_pending > 0 and hikaricp_connections_idle == 0
        for: 1m
        labels: { severity: warning }
        annotations: { summary: Threads keep waiting for a database connection }

      - alert: RewardAnswering503
        expr: |
          sum by (instance) (rate(http_server_requests_seconds_count{status="503", uri!~"/actuator.*"}[1m]))
            / sum by (instance) (rate(http_server_requests_seconds_count{uri!~"/actuator.*"}[1m])) > 0.05
        for: 1m
        labels: { severity: critical }
        annotations: { summary: More than 5% of requests are answered 503 }

      - alert: RewardExpiryLagging
        expr: reward_expiry_lag_seconds > 10
        for: 1m
        labels: { severity: warning }
        annotations: { summary: Unpaid holds are overdue and still out of stock }

      - alert: RewardQueueFull
        expr: max_over_time(reward_queue_depth[15s]) >= 0.5 * reward_queue_capacity
        for: 30s
        labels: { severity: warning }
        annotations: { summary: The batch queue is full enough to shed requests }

      - alert: RewardTaskFailing
        expr: reward_task_idle_seconds > 60
        labels: { severity: warning }
        annotations: { summary: "The job '{{ $labels.task }}' has not succeeded for a minute" }

      - alert: RewardFeedFrozen
        expr: reward_feed_lag_seconds > 10
        for: 1m
        labels: { severity: critical }
        annotations: { summary: Events are not reaching the feed or the live pages }

      # A node can count before its first scrape, which increase() does not see. So a series that is new, or whose node
      # has just restarted, counts from zero.
      - alert: RewardBatchesSplitting
        expr: |
          increase(reward_batch_splits_total[5m]) > 0
            or (reward_batch_splits_total > 0 unless reward_batch_splits_total offset 5m)
            or (reward_batch_splits_total > 0 and on (instance) process_uptime_seconds < 300)
        labels: { severity: warning }
        annotations: { summary: A batch failed and had to be halved }

      - alert: RewardRelayBehind
        expr: reward_relay_failing > 0 or reward_relay_behind > 50000
        for: 1m
        labels: { severity: warning }
        annotations: { summary: "'{{ $labels.name }}' is failing, or far behind the event feed" }

      - alert: RewardKafkaBehind
        expr: |
          reward_kafka_up == 0
            or reward_kafka_behind > 10000
            or (reward_kafka_behind > 0 unless on (topic) sum by (topic) (rate(reward_kafka_messages_total[1m])) > 0)
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "Kafka is away, or its messages are waiting, so paid holds may expire" }

      - alert: RewardKafkaMisconfigured
        expr: reward_kafka_unreadable > 0 or reward_kafka_strangers > 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "A topic is missing or may not be read, or the consumer group has other members" }

      - alert: RewardDeadLetters
        expr: |
          increase(reward_kafka_messages_total{outcome="DEAD_LETTER"}[15m]) > 0
            or (reward_kafka_messages_total{outcome="DEAD_LETTER"} > 0 unless reward_kafka_messages_total offset 15m)
            or (reward_kafka_messages_total{outcome="DEAD_LETTER"} > 0 and on (instance) process_uptime_seconds < 900)
        labels: { severity: warning }
        annotations: { summary: "A message went to {{ $labels.topic }}.DLQ, and a backer may be owed a refund" }
