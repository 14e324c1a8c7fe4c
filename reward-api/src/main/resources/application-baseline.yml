spring.datasource.hikari.maximum-pool-size: 10
