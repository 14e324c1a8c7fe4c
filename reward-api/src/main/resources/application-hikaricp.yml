spring.datasource:
  connection-fetch: lazy
  hikari.maximum-pool-size: 50
