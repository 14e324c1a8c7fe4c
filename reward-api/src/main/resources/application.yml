# These are the batched profile's settings. The other profiles' files override the pool. Sizing adds those that follow the cores.
server:
  address: 127.0.0.1
  port: 18083
  # Only the pages' files. Large answers are packed before they reach Tomcat.
  compression:
    enabled: true
    mime-types: text/javascript,text/css
  tomcat:
    accept-count: 4096
    max-connections: 10000
    processor-cache: 3000
    max-http-response-header-size: 2KB
    max-keep-alive-requests: -1
    # Longer than the deadline for a JSON body, so that a sender who falls silent is told why.
    connection-timeout: 15s
    keep-alive-timeout: 75s

spring:
  application.name: reward-stock
  main.banner-mode: off
  profiles:
    default: batched
    group:
      baseline: one-command
      hikaricp: one-command
      redis: one-command
  lifecycle.timeout-per-shutdown-phase: 15s
  task.scheduling:
    # A thread for each job, so that one that is stuck delays no other.
    pool.size: 24
    thread-name-prefix: job-
  datasource.hikari:
    pool-name: reward-stock
    connection-timeout: 2000
    validation-timeout: 1000
  jpa:
    open-in-view: false
    properties.hibernate:
      jdbc.batch_size: 100
      default_batch_fetch_size: 100
      query.in_clause_parameter_padding: true
  data:
    jpa.repositories.enabled: false
    redis.repositories.enabled: false
  rabbitmq:
    publisher-confirm-type: simple
    publisher-returns: true
    connection-timeout: 2s
    channel-rpc-timeout: 5s
    requested-heartbeat: 3s
  # These apply once spring.kafka.bootstrap-servers is set.
  kafka:
    consumer:
      group-id: reward-stock
      auto-offset-reset: earliest
      enable-auto-commit: false
      isolation-level: read_committed
      key-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
      value-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
    producer:
      acks: all
      batch-size: 128KB
      buffer-memory: 8MB
      key-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
      value-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
      # The producer gives a message up before the service sends it again.
      properties:
        max.block.ms: 3000
        request.timeout.ms: 5000
        delivery.timeout.ms: 9000
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  servlet:
    multipart.enabled: false
    # It would add a charset to every request's Content-Type, to be parsed again.
    encoding.enabled: false
  # A request that had to wait for its body comes to the filters by an asynchronous dispatch.
  security.filter.dispatcher-types: request,async

management:
  endpoints.web.exposure.include: health,prometheus
  endpoint.health:
    show-details: always
    probes.enabled: true
    group.readiness.include: readinessState,reserving
  # The "reserving" indicator stands for all of these, and never waits for a server.
  health:
    db.enabled: false
    redis.enabled: false
    rabbit.enabled: false
    diskspace.enabled: false
  metrics:
    distribution.slo.http.server.requests: 5ms,10ms,25ms,50ms,100ms,250ms,500ms,1s,2s,4s,8s

springdoc:
  paths-to-match: /internal/**
  default-produces-media-type: application/json
  override-with-generic-response: false
  swagger-ui.disable-swagger-default-url: true

# A line about a request begins with its id, and its trace if it has one.
logging.pattern.correlation: "%replace([%X{requestId} %X{traceId}] ){'^\\[ \\] $| (?=\\] $)', ''}"

# The service logs one line when a server goes and one when it is back. These would add a stack trace an attempt.
logging.level:
  com.rabbitmq.client: "off"
  com.zaxxer.hikari: error
  io.zonky: warn
  org.apache.kafka: "off"
  org.hibernate: warn
  org.hibernate.orm.jdbc: "off"
  org.hibernate.orm.session: "off"
  org.redisson: "off"
  org.springdoc: error
  org.springframework.amqp: "off"
  org.springframework.kafka: warn
  org.springframework.kafka.support.LoggingProducerListener: "off"
  org.springframework.transaction: "off"
  org.springframework.web.servlet.PageNotFound: error
