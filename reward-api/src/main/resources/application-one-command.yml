# Shared by baseline, hikaricp and redis, where a request holds its thread until its own transaction ends.
server.tomcat.threads.max: 200
spring.datasource.hikari:
  # Hikari's defaults.
  connection-timeout: 30000
  validation-timeout: 5000
