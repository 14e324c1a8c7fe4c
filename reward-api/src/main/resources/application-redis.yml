spring.datasource.hikari.maximum-pool-size: 50
