openapi: 3.1.0
info:
  title: Reward Stock
  description: "Reserve, confirm and restore limited rewards and numbered seats. 409\
    \ means that the attempt was refused and changed nothing; 503 means that it may\
    \ or may not have taken effect. Callers must tolerate new fields, codes and event\
    \ types."
  version: "1"
servers:
- url: /
security:
- {}
- serviceToken: []
paths:
  /internal/audit:
    get:
      tags:
      - Reading reservations
      summary: Recompute every counter and seat from the reservations
      description: "At most 1,000 discrepancies are listed."
      operationId: audit
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Audit"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/backer-sessions:
    post:
      tags:
      - Backer's page
      summary: Make a link to the backer's page
      description: After expiresAt it stays usable while its backer is waiting or
        holding.
      operationId: openBackerSession
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SessionRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BackerSession"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/billing:
    get:
      tags:
      - Billing
      summary: List what to charge and refund
      description: In the feed's order. A page may be short and still have a next
        one.
      operationId: listBilling
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerFundingId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerUserId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: cause
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          enum:
          - CONFIRMED
          - CHANGED
          - RESTORED
          - REWARD_CANCELLED
          - PROJECT_FAILED
          - IMPORTED
      - name: cancelledRewardId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: settled
        in: query
        description: Entries whose settled is null match neither true nor false
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: Entries whose settled is null match neither true nor false
      - name: from
        in: query
        description: Entries at or after this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries at or after this time
      - name: before
        in: query
        description: Entries before this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries before this time
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageBillingEntry"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/billing.csv:
    get:
      tags:
      - Billing
      summary: Export one row an entry
      operationId: exportBilling
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerFundingId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerUserId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: cause
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          enum:
          - CONFIRMED
          - CHANGED
          - RESTORED
          - REWARD_CANCELLED
          - PROJECT_FAILED
          - IMPORTED
      - name: cancelledRewardId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: settled
        in: query
        description: Entries whose settled is null match neither true nor false
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: Entries whose settled is null match neither true nor false
      - name: from
        in: query
        description: Entries at or after this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries at or after this time
      - name: before
        in: query
        description: Entries before this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries before this time
      - name: timeZone
        in: query
        description: "An IANA name. Times are written with that zone's offset, and\
          \ by default in UTC"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "An IANA name. Times are written with that zone's offset, and\
            \ by default in UTC"
          example: Asia/Seoul
        example: Asia/Seoul
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/billing/totals:
    get:
      tags:
      - Billing
      summary: Add up the entries of each currency
      operationId: readBillingTotals
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerFundingId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerUserId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: cause
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          enum:
          - CONFIRMED
          - CHANGED
          - RESTORED
          - REWARD_CANCELLED
          - PROJECT_FAILED
          - IMPORTED
      - name: cancelledRewardId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: settled
        in: query
        description: Entries whose settled is null match neither true nor false
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: Entries whose settled is null match neither true nor false
      - name: from
        in: query
        description: Entries at or after this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries at or after this time
      - name: before
        in: query
        description: Entries before this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
          description: Entries before this time
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BillingTotals"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/events:
    get:
      tags:
      - Reading reservations
      summary: Follow the event feed
      description: next is never null. A reader that follows it misses nothing and
        sees nothing twice.
      operationId: readEvents
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: from
        in: query
        description: Begins at the first event at or after this time
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageEvent"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/keys:
    get:
      tags:
      - Keys
      summary: "List the keys that were made here, oldest first"
      operationId: listKeys
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageKeyView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      tags:
      - Keys
      summary: Make a key
      description: "Only a hash of its token is stored, so after a lost answer revoke\
        \ it and make it again."
      operationId: makeKey
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewKey"
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MadeKey"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: KEY_EXISTS
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/keys/{name}:
    delete:
      tags:
      - Keys
      summary: Revoke a key and its console sessions
      description: Every node follows within 2 seconds.
      operationId: revokeKey
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: No Content
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: KEY_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/pools:
    get:
      tags:
      - Pools
      summary: "List pools, oldest first"
      operationId: listPools
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PagePoolView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      tags:
      - Pools
      summary: Create a pool
      description: "With a poolId, the same body again is answered 200."
      operationId: createPool
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPool"
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PoolView"
        "200":
          description: The same body again
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PoolView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "POOL_EXISTS, PROJECT_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/pools/{poolId}:
    get:
      tags:
      - Pools
      summary: Read a pool and its counts
      operationId: readPool
      parameters:
      - name: poolId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PoolView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: POOL_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      tags:
      - Pools
      summary: Delete a pool that nothing draws on
      operationId: deletePool
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: poolId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: POOL_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      tags:
      - Pools
      summary: Edit a pool
      description: "A field that is left out stays, and null clears one."
      operationId: editPool
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: poolId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/PoolPatch"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PoolView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: POOL_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/projects:
    get:
      tags:
      - Projects
      summary: "List projects, oldest first"
      operationId: listProjects
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageProjectView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/projects/{projectId}:
    get:
      tags:
      - Projects
      summary: Read a project and how its ending stands
      operationId: readProject
      parameters:
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: PROJECT_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      tags:
      - Projects
      summary: Name a project and its currency
      description: A project also exists once it has a reward or a pool.
      operationId: describeProject
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: relabel
        in: query
        description: Allows another currency although the project has had reservations
        required: false
        schema:
          type: boolean
          default: false
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProjectFields"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      tags:
      - Old data
      summary: Delete a project that is over
      description: "It is not found from the answer on, and its rows go in the background.\
        \ The same again is answered 202."
      operationId: deleteProject
      parameters:
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "202":
          description: Accepted
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: PROJECT_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: STOCK_IN_USE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/projects/{projectId}/ending:
    put:
      tags:
      - Projects
      summary: End a project
      description: "Its rewards close at once, and its reservations follow in the\
        \ background. The same body again is answered 200."
      operationId: endProject
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EndingRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: PROJECT_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_CHANGED, PROJECT_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/projects/{projectId}/summary:
    get:
      tags:
      - Reading reservations
      - Projects
      summary: Sum up what was pledged and what to ship
      description: From one snapshot.
      operationId: readSummary
      parameters:
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: PROJECT_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/projects/{projectId}/summary.csv:
    get:
      tags:
      - Reading reservations
      - Projects
      summary: Export a summary's lines
      operationId: exportSummary
      parameters:
      - name: projectId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: timeZone
        in: query
        description: "An IANA name. Times are written with that zone's offset, and\
          \ by default in UTC"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "An IANA name. Times are written with that zone's offset, and\
            \ by default in UTC"
          example: Asia/Seoul
        example: Asia/Seoul
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: PROJECT_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations:
    get:
      tags:
      - Reading reservations
      summary: List reservations
      operationId: listReservations
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: rewardId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: seat
        in: query
        description: "With rewardId: the reservation that has this seat now"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "With rewardId: the reservation that has this seat now"
      - name: userId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: reference
        in: query
        description: Exactly as it was given
        required: false
        schema:
          type:
          - string
          - "null"
          description: Exactly as it was given
      - name: status
        in: query
        description: Repeat it for any of several
        required: false
        schema:
          type:
          - array
          - "null"
          description: Repeat it for any of several
          items:
            type: string
            description: Repeat it for any of several
            enum:
            - WAITING
            - QUEUED
            - PENDING
            - CONFIRMED
            - RESTORED
            - EXPIRED
            - REJECTED
      - name: confirmed
        in: query
        description: Whether it was ever confirmed
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: Whether it was ever confirmed
      - name: unredeemed
        in: query
        description: "Confirmed ones that have units left to redeem, or with false\
          \ none left. It counts only the units of rewardId, if that is given"
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: "Confirmed ones that have units left to redeem, or with false\
            \ none left. It counts only the units of rewardId, if that is given"
      - name: redeemed
        in: query
        description: "Whether any unit is redeemed. It counts only the units of rewardId,\
          \ if that is given"
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: "Whether any unit is redeemed. It counts only the units of\
            \ rewardId, if that is given"
      - name: createdFrom
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
      - name: createdBefore
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
      - name: order
        in: query
        description: Which come first; oldest if left out
        required: false
        schema:
          type:
          - string
          - "null"
          description: Which come first; oldest if left out
          enum:
          - oldest
          - newest
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageReservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations.csv:
    get:
      tags:
      - Reading reservations
      summary: Export one row an item
      operationId: export
      parameters:
      - name: projectId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: rewardId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: seat
        in: query
        description: "With rewardId: the reservation that has this seat now"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "With rewardId: the reservation that has this seat now"
      - name: userId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: reference
        in: query
        description: Exactly as it was given
        required: false
        schema:
          type:
          - string
          - "null"
          description: Exactly as it was given
      - name: status
        in: query
        description: Repeat it for any of several
        required: false
        schema:
          type:
          - array
          - "null"
          description: Repeat it for any of several
          items:
            type: string
            description: Repeat it for any of several
            enum:
            - WAITING
            - QUEUED
            - PENDING
            - CONFIRMED
            - RESTORED
            - EXPIRED
            - REJECTED
      - name: confirmed
        in: query
        description: Whether it was ever confirmed
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: Whether it was ever confirmed
      - name: unredeemed
        in: query
        description: "Confirmed ones that have units left to redeem, or with false\
          \ none left. It counts only the units of rewardId, if that is given"
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: "Confirmed ones that have units left to redeem, or with false\
            \ none left. It counts only the units of rewardId, if that is given"
      - name: redeemed
        in: query
        description: "Whether any unit is redeemed. It counts only the units of rewardId,\
          \ if that is given"
        required: false
        schema:
          type:
          - boolean
          - "null"
          description: "Whether any unit is redeemed. It counts only the units of\
            \ rewardId, if that is given"
      - name: createdFrom
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
      - name: createdBefore
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: date-time
      - name: order
        in: query
        description: Which come first; oldest if left out
        required: false
        schema:
          type:
          - string
          - "null"
          description: Which come first; oldest if left out
          enum:
          - oldest
          - newest
      - name: timeZone
        in: query
        description: "An IANA name. Times are written with that zone's offset, and\
          \ by default in UTC"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "An IANA name. Times are written with that zone's offset, and\
            \ by default in UTC"
          example: Asia/Seoul
        example: Asia/Seoul
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema:
                type: string
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/batch:
    post:
      tags:
      - Reserving
      summary: "Reserve, confirm, restore, redeem and import many fundings"
      description: "Each command stands alone and has its own result, in order. They\
        \ are decided in no promised order."
      operationId: runBatch
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BatchRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BatchResults"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}:
    get:
      tags:
      - Reading reservations
      summary: Read a reservation and its history
      operationId: readReservation
      parameters:
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/extend:
    post:
      tags:
      - Reserving
      summary: "Restart a hold's timer, or set or clear its deadline"
      description: "With no body, a hold never lasts more than three hold lengths."
      operationId: extend
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendRequest"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: RESERVATION_NOT_HELD
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/items:
    put:
      tags:
      - Reserving
      summary: Replace the items in one step
      description: "On refusal the old items stay. With dryRun it answers what the\
        \ change would, and stores nothing."
      operationId: change
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dryRun
        in: query
        required: false
        schema:
          type: boolean
          default: false
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChangeRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: "INVALID_REQUEST, OPTION_REQUIRED, WRONG_CATEGORY"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND, SEAT_NOT_FOUND, RESERVATION_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "OUT_OF_STOCK, SEAT_TAKEN, PURCHASE_LIMIT, SALE_NOT_OPEN, SALE_CLOSED,\
            \ WAITING_ROOM_REQUIRED, RESERVATION_CLOSED, RESERVATION_EXPIRED, RESERVATION_NOT_HELD,\
            \ RESERVATION_CHANGED, MAIN_REWARD_REQUIRED, ALREADY_REDEEMED, NOT_IN_RESERVATION"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/redemptions:
    post:
      tags:
      - After the sale
      summary: Mark sold units as shipped or used
      description: It takes all that it names or nothing. The same redemptionId and
        body again is answered 200.
      operationId: redeem
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RedeemRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "FUNDING_CONFLICT, RESERVATION_CLOSED, RESERVATION_NOT_HELD,\
            \ PROJECT_ENDED, REWARD_ENDED, ALREADY_REDEEMED, NOT_IN_RESERVATION"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/redemptions/{redemptionId}:
    delete:
      tags:
      - After the sale
      summary: Undo a redemption
      description: "Undoing it again is answered 200. With only the scope redeem,\
        \ a key may undo its own for 15 minutes."
      operationId: unredeem
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: redemptionId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "RESERVATION_NOT_FOUND, REDEMPTION_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/transfer:
    post:
      tags:
      - After the sale
      summary: "Give a reservation, or some of its units, to another user"
      description: It answers the reservation that toUserId now has. The same call
        again does nothing.
      operationId: transfer
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TransferRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "PURCHASE_LIMIT, FUNDING_CONFLICT, RESERVATION_CLOSED, RESERVATION_NOT_HELD,\
            \ RESERVATION_CHANGED, MAIN_REWARD_REQUIRED, PROJECT_ENDED, REWARD_ENDED,\
            \ ALREADY_REDEEMED, NOT_IN_RESERVATION"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/reservations/{fundingId}/turn:
    get:
      tags:
      - Waiting room
      summary: Ask for one's turn
      description: This also shows that the waiter is still there.
      operationId: askTurn
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Turn"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards:
    get:
      tags:
      - Rewards
      summary: "List rewards, oldest first"
      operationId: listRewards
      parameters:
      - name: projectId
        in: query
        description: Repeat it for up to 100 projects
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      tags:
      - Rewards
      summary: Create a reward
      description: "With a rewardId, the same body again is answered 200."
      operationId: createReward
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReward"
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "200":
          description: The same body again
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, POOL_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_EXISTS, PROJECT_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/confirm-reservations/{fundingId}:
    post:
      tags:
      - Reserving
      summary: Turn held into sold
      description: After expiry it takes the same stock again if that is free.
      operationId: confirm
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: expectedAmount
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int64
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "RESERVATION_CLOSED, RESERVATION_EXPIRED, RESERVATION_NOT_HELD,\
            \ RESERVATION_CHANGED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/join-waiting-room:
    post:
      tags:
      - Waiting room
      summary: Take a place
      description: "The body has one item and no seats. Where there is no room, this\
        \ reserves."
      operationId: join
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReserveRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: "INVALID_REQUEST, OPTION_REQUIRED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "OUT_OF_STOCK, PURCHASE_LIMIT, SALE_NOT_OPEN, SALE_CLOSED,\
            \ FUNDING_CONFLICT, RESERVATION_CLOSED, RESERVATION_NOT_HELD, ALREADY_WAITING,\
            \ MAIN_REWARD_REQUIRED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/reserve-stock:
    post:
      tags:
      - Reserving
      summary: Hold all of the items or none
      description: A repeat returns the reservation as it stands and takes nothing.
      operationId: reserve
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReserveRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: "INVALID_REQUEST, OPTION_REQUIRED, WRONG_CATEGORY"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND, SEAT_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "OUT_OF_STOCK, SEAT_TAKEN, PURCHASE_LIMIT, SALE_NOT_OPEN, SALE_CLOSED,\
            \ WAITING_ROOM_REQUIRED, FUNDING_CONFLICT, RESERVATION_CLOSED, RESERVATION_NOT_HELD,\
            \ MAIN_REWARD_REQUIRED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/reserve-stock/queued:
    post:
      tags:
      - Reserving
      summary: Queue a reserve through RabbitMQ
      description: The reservation at Location becomes PENDING or REJECTED.
      operationId: reserveQueued
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReserveRequest"
        required: true
      responses:
        "202":
          description: Accepted
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: "INVALID_REQUEST, OPTION_REQUIRED, WRONG_CATEGORY"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND, SEAT_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "SEAT_TAKEN, PURCHASE_LIMIT, FUNDING_CONFLICT"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "501":
          description: QUEUE_NOT_CONFIGURED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/restore-stock/{fundingId}:
    post:
      tags:
      - Reserving
      summary: "Give held or sold units back, for good"
      description: "An unknown funding is closed, so that a reserve which comes later\
        \ takes nothing."
      operationId: restore
      parameters:
      - name: X-User-Id
        in: header
        required: true
        schema:
          type: string
          format: uuid
      - name: fundingId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: settled
        in: query
        description: "True if the money has moved already, as with a chargeback. Its\
          \ entries are then not due"
        required: false
        schema:
          type:
          - boolean
          - "null"
      - name: payerFundingId
        in: query
        description: "With settled and payerUserId: the payment that moved. Required\
          \ if there are several payers"
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - name: payerUserId
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reservation"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: RESERVATION_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "RESERVATION_CLOSED, RESERVATION_CHANGED, ALREADY_REDEEMED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}:
    get:
      tags:
      - Rewards
      summary: Read a reward and its counts
      operationId: readReward
      parameters:
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      tags:
      - Rewards
      summary: Delete a reward that has no units out
      operationId: deleteReward
      parameters:
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: STOCK_IN_USE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      tags:
      - Rewards
      summary: Edit a reward
      description: "A field that is left out stays, and null clears one."
      operationId: editReward
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/RewardPatch"
            example:
              totalQuantity: 200
              closesAt: null
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, POOL_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/ending:
    put:
      tags:
      - Rewards
      summary: Call a reward off for good
      description: "It closes at once, and leaves its reservations in the background.\
        \ The same again is answered 200."
      operationId: cancelReward
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CancelRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: REWARD_CHANGED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/history:
    get:
      tags:
      - Rewards
      summary: "List a reward's edits, oldest first"
      operationId: readHistory
      parameters:
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageEdit"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/options:
    post:
      tags:
      - Rewards
      summary: Add an option
      description: "With an optionId, the same body again adds nothing."
      operationId: addOption
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OptionFields"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, POOL_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_EXISTS, REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/options/{optionId}:
    delete:
      tags:
      - Rewards
      summary: Delete an option that has no units out
      operationId: deleteOption
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: optionId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      tags:
      - Rewards
      summary: Edit an option
      operationId: editOption
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: optionId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/OptionPatch"
            example:
              totalQuantity: 60
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, OPTION_NOT_FOUND, POOL_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/seats:
    get:
      tags:
      - Seats
      summary: "Read every seat and its status, in plan order"
      operationId: readSeats
      parameters:
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Seats"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      tags:
      - Seats
      summary: Load a seat plan
      description: "It loads whole or not at all, and keeps who has which seat. With\
        \ dryRun nothing is stored, and the answer is {seats, roles, ignored}."
      operationId: loadSeatPlan
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: dryRun
        in: query
        required: false
        schema:
          type: boolean
          default: false
      - name: section
        in: query
        description: "A header, or several that are joined in order, as in Floor,Block"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "A header, or several that are joined in order, as in Floor,Block"
      - name: row
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: number
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: category
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: position
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: x
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: "y"
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: blocked
        in: query
        description: "A header, or a header and the value that marks a seat, as in\
          \ type:house"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "A header, or a header and the value that marks a seat, as\
            \ in type:house"
      - name: accessible
        in: query
        description: "A header, or a header and the value that marks a seat, as in\
          \ type:wheelchair"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "A header, or a header and the value that marks a seat, as\
            \ in type:wheelchair"
      - name: rank
        in: query
        description: "Rows rank in the file's order, or with row by their names"
        required: false
        schema:
          type:
          - string
          - "null"
          description: "Rows rank in the file's order, or with row by their names"
          enum:
          - file
          - row
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          text/csv:
            schema:
              type: string
              example: |-
                section,row,number
                Floor,A,1
                Floor,A,2
          text/tab-separated-values:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/json:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: "INVALID_REQUEST, INVALID_SEAT_PLAN"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "STOCK_IN_USE, REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/seats/block:
    post:
      tags:
      - Seats
      summary: Take seats off sale
      description: "A seat that is taken stays its owner's, and is not sold again."
      operationId: blockSeats
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatLabels"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, SEAT_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/seats/unblock:
    post:
      tags:
      - Seats
      summary: Put blocked seats back on sale
      operationId: unblockSeats
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatLabels"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RewardView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, SEAT_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/rewards/{rewardId}/waiting-room:
    get:
      tags:
      - Waiting room
      summary: Read a room's settings and counts
      operationId: readRoom
      parameters:
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoomView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, WAITING_ROOM_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      tags:
      - Waiting room
      summary: "Open a room, or change its settings"
      operationId: openRoom
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoomSettings"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoomView"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: REWARD_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      tags:
      - Waiting room
      summary: Close a room
      description: Those still waiting are rejected with SALE_CLOSED.
      operationId: closeRoom
      parameters:
      - name: expectedRevision
        in: query
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - name: rewardId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "REWARD_NOT_FOUND, WAITING_ROOM_NOT_FOUND"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "REWARD_CHANGED, PROJECT_ENDED, REWARD_ENDED"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/users/{userId}:
    delete:
      tags:
      - Old data
      summary: Erase a person
      description: "Their id becomes one fresh random id, and their reasons are dropped.\
        \ Call it until nothing is remaining."
      operationId: eraseUser
      parameters:
      - name: userId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Erased"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: STOCK_IN_USE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/webhooks:
    get:
      tags:
      - Reading reservations
      summary: "List the webhooks, and how far behind each is"
      operationId: listWebhooks
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type:
          - string
          - "null"
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWebhook"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /internal/webhooks/{name}/rewind:
    post:
      tags:
      - Reading reservations
      summary: Send a webhook's events again from a time
      description: They come under new ids. A time that it has not reached skips nothing.
      operationId: rewindWebhook
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RewindRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          description: INVALID_REQUEST
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: UNAUTHENTICATED
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: FORBIDDEN
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: WEBHOOK_NOT_FOUND
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: TOO_LARGE
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
components:
  schemas:
    Audit:
      type: object
      properties:
        consistent:
          type: boolean
        discrepancies:
          type: array
          items:
            $ref: "#/components/schemas/Discrepancy"
      required:
      - consistent
      - discrepancies
    BackerSession:
      type: object
      properties:
        expiresAt:
          type: string
          format: date-time
        token:
          type: string
        url:
          type: string
      required:
      - expiresAt
      - token
      - url
    BatchCommand:
      type: object
      properties:
        bypass:
          type: array
          description: For RESERVE
          items:
            type: string
            enum:
            - SALE_WINDOW
            - WAITING_ROOM
            - PURCHASE_LIMIT
            - BLOCKED_SEATS
            - MAIN_REWARD
        confirmedAt:
          type: string
          format: date-time
          description: "For IMPORT: when the order was paid"
        createdAt:
          type: string
          format: date-time
          description: "For IMPORT, which needs it: when the order was made"
        expectedAmount:
          type: integer
          format: int64
          description: For CONFIRM
        expiresAt:
          type: string
          format: date-time
          description: "For IMPORT: the deadline of an unpaid order"
        fundingId:
          type: string
          format: uuid
        items:
          type: array
          description: "For RESERVE, REDEEM and IMPORT"
          items:
            $ref: "#/components/schemas/ItemRequest"
        payerFundingId:
          type: string
          format: uuid
          description: "With settled and payerUserId: the payment that moved. Required\
            \ if there are several payers"
        payerUserId:
          type: string
          format: uuid
        reason:
          type: string
          description: For any but CONFIRM
        redemptionId:
          type: string
          format: uuid
          description: For REDEEM
        reference:
          type: string
          description: "For RESERVE and IMPORT: your order number, or a guest's name"
          maxLength: 200
        refunds:
          type: array
          description: "For IMPORT: its part refunds so far"
          items:
            $ref: "#/components/schemas/PastRefund"
          maxItems: 100
          minItems: 0
        restoredAt:
          type: string
          format: date-time
          description: "For IMPORT: when the order was cancelled"
        sameSeats:
          type: boolean
          description: For RESERVE. The items in halls that name no seats get the
            same seat labels in each hall
        settled:
          type: boolean
          description: "For RESTORE. True if the money has moved already, as with\
            \ a chargeback. Its entries are then not due"
        type:
          type: string
          enum:
          - RESERVE
          - CONFIRM
          - RESTORE
          - REDEEM
          - IMPORT
        userId:
          type: string
          format: uuid
      required:
      - fundingId
      - type
      - userId
    BatchRequest:
      type: object
      properties:
        commands:
          type: array
          items:
            $ref: "#/components/schemas/BatchCommand"
          maxItems: 500
          minItems: 1
      required:
      - commands
    BatchResult:
      type: object
      properties:
        problem:
          $ref: "#/components/schemas/Problem"
        reservation:
          $ref: "#/components/schemas/Reservation"
        status:
          type: integer
          format: int32
          description: As the single route would have answered
      required:
      - status
    BatchResults:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: "#/components/schemas/BatchResult"
      required:
      - results
    BillingEntry:
      type: object
      properties:
        actor:
          type:
          - string
          - "null"
        amount:
          type: integer
          format: int64
          description: "Positive to charge and negative to refund, and never 0"
          example: -5000
        at:
          type: string
          format: date-time
        cancelledRewardId:
          type: string
          format: uuid
          description: For REWARD_CANCELLED. The amount includes the add-ons that
            left with it
        cause:
          type: string
          enum:
          - CONFIRMED
          - CHANGED
          - RESTORED
          - REWARD_CANCELLED
          - PROJECT_FAILED
          - IMPORTED
        currency:
          type: string
          description: The project's present label
          example: USD
        fundingId:
          type: string
          format: uuid
        id:
          type: string
          description: "fundingId:revision:index. It never changes, so use it as a\
            \ refund's idempotency key"
        payerFundingId:
          type: string
          format: uuid
          description: "With payerUserId: who pays it, or gets it back"
        payerUserId:
          type: string
          format: uuid
        projectId:
          type: string
          format: uuid
        reason:
          type:
          - string
          - "null"
        reference:
          type:
          - string
          - "null"
        revision:
          type: integer
          format: int32
        settled:
          type:
          - boolean
          - "null"
          description: "False if you are to charge or refund it, true if the money\
            \ had already moved, and null if that is not known"
      required:
      - actor
      - amount
      - at
      - cause
      - currency
      - fundingId
      - id
      - payerFundingId
      - payerUserId
      - projectId
      - reason
      - reference
      - revision
      - settled
    BillingTotals:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CurrencyTotals"
      required:
      - items
    CancelRequest:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - CANCELLED
        refundRedeemed:
          type: boolean
          description: "Also refunds the units that are redeemed. It may be sent later,\
            \ and cannot be taken back"
      required:
      - outcome
    Cancellation:
      type: object
      properties:
        at:
          type: string
          format: date-time
        outcome:
          type: string
          enum:
          - CANCELLED
        refundRedeemed:
          type: boolean
        remaining:
          type: integer
          format: int64
        skipped:
          type: integer
          format: int64
      required:
      - at
      - outcome
      - refundRedeemed
      - remaining
      - skipped
    ChangeRequest:
      type: object
      properties:
        bypass:
          type: array
          description: "Rules to set aside for this call, with the override scope.\
            \ Only a plain reserve and a change take it"
          items:
            type: string
            enum:
            - SALE_WINDOW
            - WAITING_ROOM
            - PURCHASE_LIMIT
            - BLOCKED_SEATS
            - MAIN_REWARD
        expectedAmount:
          type: integer
          format: int64
          description: The total after the change
        expectedRevision:
          type: integer
          format: int32
          description: Give it to make resending safe
          example: 1
        fromHold:
          type: string
          format: uuid
          description: The fundingId of a hold whose units join this paid order. It
            needs expectedRevision
        items:
          type: array
          items:
            $ref: "#/components/schemas/ItemRequest"
          maxItems: 50
          minItems: 1
        payerFundingId:
          type: string
          format: uuid
          description: "With settled and payerUserId: the payment that moved. Required\
            \ if there are several payers"
        payerUserId:
          type: string
          format: uuid
        reason:
          type: string
          maxLength: 200
        settled:
          type: boolean
          description: "True if the money has moved already, as with a chargeback.\
            \ Its entries are then not due"
      required:
      - items
    CurrencyTotals:
      type: object
      properties:
        charged:
          $ref: "#/components/schemas/Total"
        currency:
          type: string
        refunded:
          $ref: "#/components/schemas/Total"
      required:
      - charged
      - currency
      - refunded
    Discrepancy:
      type: object
      properties:
        poolId:
          type:
          - string
          - "null"
          format: uuid
        recomputed:
          type: string
        rewardId:
          type:
          - string
          - "null"
          format: uuid
        stored:
          type: string
        subject:
          type: string
      required:
      - poolId
      - recomputed
      - rewardId
      - stored
      - subject
    Draw:
      type: object
      properties:
        poolId:
          type: string
          format: uuid
        units:
          type: integer
          format: int32
      required:
      - poolId
      - units
    DrawFields:
      type: object
      properties:
        poolId:
          type: string
          format: uuid
        units:
          type: integer
          format: int32
          example: 1
          maximum: 1000
          minimum: 1
      required:
      - poolId
      - units
    Edit:
      type: object
      properties:
        actor:
          type: string
        at:
          type: string
          format: date-time
        changes:
          type: array
          items:
            $ref: "#/components/schemas/FieldChange"
        revision:
          type: integer
          format: int32
      required:
      - actor
      - at
      - changes
      - revision
    EndingRequest:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - FUNDED
          - FAILED
        payBy:
          type: string
          format: date-time
          description: "For FUNDED: the deadline of every pending pledge, within 90\
            \ days"
        refundRedeemed:
          type: boolean
          description: "For FAILED: also refunds the units that are redeemed. It may\
            \ be sent later, and cannot be taken back"
      required:
      - outcome
    EndingView:
      type: object
      properties:
        at:
          type: string
          format: date-time
        outcome:
          type: string
          enum:
          - FUNDED
          - FAILED
        payBy:
          type:
          - string
          - "null"
          format: date-time
        refundRedeemed:
          type: boolean
        remaining:
          type: integer
          format: int64
        skipped:
          type: integer
          format: int64
      required:
      - at
      - outcome
      - payBy
      - refundRedeemed
      - remaining
      - skipped
    Erased:
      type: object
      properties:
        erased:
          type: integer
          format: int32
        remaining:
          type: integer
          format: int64
      required:
      - erased
      - remaining
    Event:
      type: object
      properties:
        actor:
          type:
          - string
          - "null"
          description: Who took the step; null if it was stored without one
        at:
          type: string
          format: date-time
        billing:
          type: array
          description: What to charge or refund for this step
          items:
            $ref: "#/components/schemas/BillingEntry"
        fromUserId:
          type: string
          format: uuid
          description: For TRANSFERRED
        fundingId:
          type: string
          format: uuid
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReservedItem"
        otherFundingId:
          type: string
          format: uuid
          description: "The other side, when a part was transferred or a hold was\
            \ added to an order"
        redemptionId:
          type: string
          format: uuid
          description: For REDEEMED and UNREDEEMED
        reference:
          type: string
          description: Only if the reservation has one
        revision:
          type: integer
          format: int32
        status:
          type: string
          description: After the step
          enum:
          - WAITING
          - QUEUED
          - PENDING
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
        totalAmount:
          type: integer
          format: int64
        type:
          type: string
          enum:
          - WAITING
          - RESERVED
          - CHANGED
          - EXTENDED
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
          - QUEUED
          - TRANSFERRED
          - REDEEMED
          - UNREDEEMED
          - IMPORTED
        userId:
          type: string
          format: uuid
      required:
      - actor
      - at
      - billing
      - fundingId
      - items
      - revision
      - status
      - totalAmount
      - type
      - userId
    ExtendRequest:
      type: object
      properties:
        clearDeadline:
          type: boolean
          description: "With true, the reservation has no deadline until expiresAt\
            \ or an ending sets one"
        expiresAt:
          type: string
          format: date-time
          description: "The deadline, earlier or later: in the future and within 90\
            \ days"
    FieldChange:
      type: object
      properties:
        field:
          type: string
        from: {}
        to: {}
      required:
      - field
      - from
      - to
    FieldError:
      type: object
      properties:
        field:
          type: string
        message:
          type: string
      required:
      - field
      - message
    ItemRequest:
      type: object
      properties:
        fallback:
          type: string
          description: Holds the nearest free seats in place of taken ones
          enum:
          - NEAREST
        itemAmount:
          type: integer
          format: int64
          description: "The price of the whole line, in place of the reward's, with\
            \ the override scope. Only in a plain reserve, a change or an import"
          minimum: 0
        keepPriceOf:
          type: string
          format: uuid
          description: "Only in a change: the reservationId of an item. Added units\
            \ cost what those that come off it did"
        optionId:
          type: string
          format: uuid
          description: Needed when the reward has options
        quantity:
          type: integer
          format: int32
          example: 2
          maximum: 10000
          minimum: 1
        rewardId:
          type: string
          format: uuid
        seats:
          type: array
          description: "As many as the quantity. With none, the service picks"
          example:
          - A-1
          - A-2
          items:
            type: string
          maxItems: 100
          minItems: 0
      required:
      - quantity
      - rewardId
    KeyView:
      type: object
      properties:
        expiresAt:
          type:
          - string
          - "null"
          format: date-time
        name:
          type: string
        projectIds:
          type:
          - array
          - "null"
          items:
            type: string
            format: uuid
        scopes:
          type: array
          items:
            type: string
            enum:
            - metrics
            - read
            - sell
            - override
            - manage
            - redeem
      required:
      - expiresAt
      - name
      - projectIds
      - scopes
    MadeKey:
      type: object
      properties:
        consoleUrl:
          type: string
          description: Signs its holder in to the console
        expiresAt:
          type:
          - string
          - "null"
          format: date-time
        name:
          type: string
        projectIds:
          type:
          - array
          - "null"
          items:
            type: string
            format: uuid
        scopes:
          type: array
          items:
            type: string
            enum:
            - metrics
            - read
            - sell
            - override
            - manage
            - redeem
        token:
          type: string
          description: It is never shown again
      required:
      - consoleUrl
      - expiresAt
      - name
      - projectIds
      - scopes
      - token
    NewKey:
      type: object
      properties:
        expiresAt:
          type: string
          format: date-time
        name:
          type: string
          description: Histories show it as the actor
          example: creator-42
          pattern: "(?=.{1,100}$)[\\p{L}\\p{N}]([\\p{L}\\p{N} ._@:-]*[\\p{L}\\p{N}])?"
        projectIds:
          type:
          - array
          - "null"
          description: "With none, it reaches every project"
          items:
            type: string
            format: uuid
          maxItems: 100
          minItems: 1
        scopes:
          type: array
          items:
            type: string
            enum:
            - metrics
            - read
            - sell
            - override
            - manage
            - redeem
          maxItems: 20
          minItems: 1
      required:
      - name
      - scopes
    NewPool:
      type: object
      dependentRequired:
        name:
        - totalQuantity
      properties:
        name:
          type: string
          example: First pressing
          maxLength: 200
          minLength: 1
        poolId:
          type: string
          format: uuid
          description: Choose one to make resending safe
        projectId:
          type: string
          format: uuid
        purchaseLimitPerPerson:
          type: integer
          format: int32
          description: "Caps one user's units of the pool, over all rewards"
          minimum: 1
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
          description: A creation must give it. Null is unlimited
          example: 500
          minimum: 0
      required:
      - name
      - projectId
    NewReward:
      type: object
      dependentRequired:
        name:
        - totalQuantity
      properties:
        addOnTo:
          type: array
          description: "Makes it an add-on, which needs one of these rewards in the\
            \ same reservation"
          items:
            type: string
            format: uuid
          maxItems: 50
          minItems: 0
        closesAt:
          type: string
          format: date-time
        description:
          type: string
          maxLength: 5000
        draws:
          type: array
          description: What each unit takes from pools of the same project
          items:
            $ref: "#/components/schemas/DrawFields"
          maxItems: 20
          minItems: 0
        holdSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: "600 if left out; with null, holds never expire"
          example: 600
          maximum: 7776000
          minimum: 1
        metadata:
          type: object
          additionalProperties:
            type: string
          description: "Your own text: up to 20 keys of 40 characters, with values\
            \ of 500"
        name:
          type: string
          example: Tour shirt
          maxLength: 200
          minLength: 1
        opensAt:
          type: string
          format: date-time
          example: 2027-01-10T20:00:00+09:00
        optionRequired:
          type: boolean
          description: "True if left out. With false, an item may name no option"
        options:
          type: array
          items:
            $ref: "#/components/schemas/OptionFields"
          maxItems: 200
          minItems: 0
        price:
          type: integer
          format: int64
          description: In the currency's smallest unit
          example: 30000
          minimum: 0
        projectId:
          type: string
          format: uuid
        purchaseLimitPerPerson:
          type: integer
          format: int32
          example: 2
          minimum: 1
        rewardId:
          type: string
          format: uuid
          description: Choose one to make resending safe
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
          description: A creation must give it. Null is unlimited
          example: 100
          minimum: 0
      required:
      - name
      - price
      - projectId
    OptionFields:
      type: object
      properties:
        additionalPrice:
          type: integer
          format: int64
          description: 0 if left out
          example: 2000
          minimum: 0
        category:
          type: string
          description: Makes it a ticket type for the seats of this category
          maxLength: 200
        draws:
          type: array
          description: What each unit takes from pools of the same project
          items:
            $ref: "#/components/schemas/DrawFields"
          maxItems: 20
          minItems: 0
        metadata:
          type: object
          additionalProperties:
            type: string
          description: "Your own text: up to 20 keys of 40 characters, with values\
            \ of 500"
        name:
          type: string
          example: XXL
          maxLength: 200
          minLength: 1
        onSale:
          type: boolean
          description: "True if left out. With false it sells no more, and what is\
            \ out stays"
        optionId:
          type: string
          format: uuid
          description: "Your own id for it, which also makes resending safe"
        totalQuantity:
          type: integer
          format: int64
          description: "With none, only the reward's total caps this option"
          example: 40
          minimum: 0
      required:
      - name
    OptionPatch:
      type: object
      description: "A field that is left out stays, and null clears one"
      properties:
        additionalPrice:
          type:
          - integer
          - "null"
          format: int64
          description: 0 if left out
          example: 2000
          minimum: 0
        category:
          type:
          - string
          - "null"
          description: Makes it a ticket type for the seats of this category
          maxLength: 200
        draws:
          type:
          - array
          - "null"
          description: What each unit takes from pools of the same project
          items:
            $ref: "#/components/schemas/DrawFields"
          maxItems: 20
          minItems: 0
        metadata:
          type:
          - object
          - "null"
          additionalProperties:
            type:
            - string
            - "null"
          description: "Your own text: up to 20 keys of 40 characters, with values\
            \ of 500"
        name:
          type: string
          example: XXL
          maxLength: 200
          minLength: 1
        onSale:
          type:
          - boolean
          - "null"
          description: "True if left out. With false it sells no more, and what is\
            \ out stays"
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
          description: "With none, only the reward's total caps this option"
          example: 40
          minimum: 0
    OptionView:
      type: object
      properties:
        additionalPrice:
          type: integer
          format: int64
        available:
          type:
          - integer
          - "null"
          format: int64
        category:
          type:
          - string
          - "null"
        draws:
          type: array
          items:
            $ref: "#/components/schemas/Draw"
        held:
          type: integer
          format: int64
        metadata:
          type: object
          additionalProperties:
            type: string
        name:
          type: string
        onSale:
          type: boolean
        optionId:
          type: string
          format: uuid
        sold:
          type: integer
          format: int64
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
      required:
      - additionalPrice
      - available
      - category
      - draws
      - held
      - metadata
      - name
      - onSale
      - optionId
      - sold
      - totalQuantity
    PageBillingEntry:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BillingEntry"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageEdit:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Edit"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageEvent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageKeyView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/KeyView"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PagePoolView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PoolView"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageProjectView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectView"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageReservation:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Reservation"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageRewardView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RewardView"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PageWebhook:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        next:
          type:
          - string
          - "null"
      required:
      - items
      - next
    PastRefund:
      type: object
      properties:
        amount:
          type: integer
          format: int64
          minimum: 1
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
    Payment:
      type: object
      properties:
        amount:
          type: integer
          format: int64
        payerFundingId:
          type: string
          format: uuid
        payerUserId:
          type: string
          format: uuid
      required:
      - amount
      - payerFundingId
      - payerUserId
    Pledged:
      type: object
      properties:
        amount:
          type: integer
        backers:
          type: integer
          format: int64
      required:
      - amount
      - backers
    PoolPatch:
      type: object
      description: "A field that is left out stays, and null clears one"
      properties:
        name:
          type: string
          example: First pressing
          maxLength: 200
          minLength: 1
        purchaseLimitPerPerson:
          type:
          - integer
          - "null"
          format: int32
          description: "Caps one user's units of the pool, over all rewards"
          minimum: 1
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
          description: A creation must give it. Null is unlimited
          example: 500
          minimum: 0
    PoolView:
      type: object
      properties:
        available:
          type:
          - integer
          - "null"
          format: int64
        held:
          type: integer
          format: int64
        name:
          type: string
        poolId:
          type: string
          format: uuid
        projectId:
          type: string
          format: uuid
        purchaseLimitPerPerson:
          type:
          - integer
          - "null"
          format: int32
        revision:
          type: integer
          format: int32
        sold:
          type: integer
          format: int64
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
      required:
      - available
      - held
      - name
      - poolId
      - projectId
      - purchaseLimitPerPerson
      - revision
      - sold
      - totalQuantity
    Problem:
      type: object
      properties:
        actor:
          type: string
          description: "For ALREADY_REDEEMED: who made it"
        code:
          type: string
          enum:
          - INVALID_REQUEST
          - OPTION_REQUIRED
          - INVALID_SEAT_PLAN
          - WRONG_CATEGORY
          - UNAUTHENTICATED
          - FORBIDDEN
          - REWARD_NOT_FOUND
          - OPTION_NOT_FOUND
          - SEAT_NOT_FOUND
          - RESERVATION_NOT_FOUND
          - WAITING_ROOM_NOT_FOUND
          - PROJECT_NOT_FOUND
          - POOL_NOT_FOUND
          - REDEMPTION_NOT_FOUND
          - KEY_NOT_FOUND
          - WEBHOOK_NOT_FOUND
          - OUT_OF_STOCK
          - SEAT_TAKEN
          - PURCHASE_LIMIT
          - SALE_NOT_OPEN
          - SALE_CLOSED
          - WAITING_ROOM_REQUIRED
          - FUNDING_CONFLICT
          - RESERVATION_CLOSED
          - RESERVATION_EXPIRED
          - RESERVATION_NOT_HELD
          - RESERVATION_CHANGED
          - ALREADY_WAITING
          - STOCK_IN_USE
          - REWARD_EXISTS
          - REWARD_CHANGED
          - POOL_EXISTS
          - MAIN_REWARD_REQUIRED
          - PROJECT_ENDED
          - KEY_EXISTS
          - REWARD_ENDED
          - ALREADY_REDEEMED
          - NOT_IN_RESERVATION
          - WAIT_ABANDONED
          - TOO_LARGE
          - TOO_MANY_REQUESTS
          - QUEUE_NOT_CONFIGURED
          - STOCK_LOCK_TIMEOUT
          - STOCK_LOCK_INTERRUPTED
          - OVERLOADED
          - UNAVAILABLE
        columns:
          type: array
          description: "For INVALID_SEAT_PLAN: the header cells that were seen"
          items:
            type: string
        detail:
          type: string
        errors:
          type: array
          description: For INVALID_REQUEST
          items:
            $ref: "#/components/schemas/FieldError"
        fundingId:
          type: string
          format: uuid
          description: "For ALREADY_WAITING: the place that the user has"
        poolId:
          type: string
          format: uuid
          description: The pool whose stock or limit is the cause
        redeemedAt:
          type: string
          format: date-time
          description: "For ALREADY_REDEEMED: of the latest redemption in the way"
        requestId:
          type: string
          description: As in the header X-Request-Id and the service's log
        rewardId:
          type: string
          format: uuid
          description: "For SEAT_TAKEN: whose seats they are"
        status:
          type: integer
          format: int32
        takenSeats:
          type: array
          description: For SEAT_TAKEN
          items:
            type: string
        title:
          type: string
        totalAmount:
          type: integer
          format: int64
          description: "For RESERVATION_CHANGED by an expectedAmount: the total that\
            \ it did not match"
      required:
      - code
      - detail
      - status
      - title
    ProjectFields:
      type: object
      properties:
        currency:
          type: string
          description: "ISO 4217. It labels amounts and converts nothing. Left out,\
            \ it stays"
          example: USD
        name:
          type: string
          example: The second album
          maxLength: 200
      required:
      - name
    ProjectView:
      type: object
      properties:
        currency:
          type: string
        ending:
          anyOf:
          - $ref: "#/components/schemas/EndingView"
          - type: "null"
        name:
          type:
          - string
          - "null"
        projectId:
          type: string
          format: uuid
        revision:
          type: integer
          format: int32
      required:
      - currency
      - ending
      - name
      - projectId
      - revision
    RedeemRequest:
      type: object
      properties:
        items:
          type: array
          description: "Units that the reservation has. With none, all that are left"
          items:
            $ref: "#/components/schemas/ItemRequest"
          maxItems: 50
          minItems: 0
        reason:
          type: string
          maxLength: 200
        redemptionId:
          type: string
          format: uuid
          description: "Names one scan or parcel, and is the same on every resend"
      required:
      - redemptionId
    Redemption:
      type: object
      properties:
        actor:
          type: string
        at:
          type: string
          format: date-time
        items:
          type: array
          items:
            $ref: "#/components/schemas/Units"
        redemptionId:
          type: string
          format: uuid
      required:
      - actor
      - at
      - items
      - redemptionId
    Rejection:
      type: object
      properties:
        code:
          type: string
          enum:
          - INVALID_REQUEST
          - OPTION_REQUIRED
          - INVALID_SEAT_PLAN
          - WRONG_CATEGORY
          - UNAUTHENTICATED
          - FORBIDDEN
          - REWARD_NOT_FOUND
          - OPTION_NOT_FOUND
          - SEAT_NOT_FOUND
          - RESERVATION_NOT_FOUND
          - WAITING_ROOM_NOT_FOUND
          - PROJECT_NOT_FOUND
          - POOL_NOT_FOUND
          - REDEMPTION_NOT_FOUND
          - KEY_NOT_FOUND
          - WEBHOOK_NOT_FOUND
          - OUT_OF_STOCK
          - SEAT_TAKEN
          - PURCHASE_LIMIT
          - SALE_NOT_OPEN
          - SALE_CLOSED
          - WAITING_ROOM_REQUIRED
          - FUNDING_CONFLICT
          - RESERVATION_CLOSED
          - RESERVATION_EXPIRED
          - RESERVATION_NOT_HELD
          - RESERVATION_CHANGED
          - ALREADY_WAITING
          - STOCK_IN_USE
          - REWARD_EXISTS
          - REWARD_CHANGED
          - POOL_EXISTS
          - MAIN_REWARD_REQUIRED
          - PROJECT_ENDED
          - KEY_EXISTS
          - REWARD_ENDED
          - ALREADY_REDEEMED
          - NOT_IN_RESERVATION
          - WAIT_ABANDONED
          - TOO_LARGE
          - TOO_MANY_REQUESTS
          - QUEUE_NOT_CONFIGURED
          - STOCK_LOCK_TIMEOUT
          - STOCK_LOCK_INTERRUPTED
          - OVERLOADED
          - UNAVAILABLE
        detail:
          type: string
      required:
      - code
      - detail
    Reservation:
      type: object
      properties:
        addedTo:
          type: string
          format: uuid
          description: "Only on a hold that fromHold has used: the order that has\
            \ its units now"
        bound:
          type: boolean
          description: Only on a funded project's pledge that is still to be charged
        confirmedAt:
          type: string
          format: date-time
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
          - string
          - "null"
          format: date-time
          description: The deadline of a pending or expired hold
        fundingId:
          type: string
          format: uuid
        history:
          type: array
          description: Only when one reservation is read
          items:
            $ref: "#/components/schemas/Step"
        itemsOmitted:
          type: boolean
          description: "Only when it also has items of projects outside the key's.\
            \ They are left out, also of the total, and there is no history"
        payments:
          type: array
          description: "Only when one reservation is read: who has paid what it now\
            \ costs, oldest payment first"
          items:
            $ref: "#/components/schemas/Payment"
        redemptions:
          type: array
          description: Only when one reservation is read. Those that were undone are
            left out
          items:
            $ref: "#/components/schemas/Redemption"
        reference:
          type: string
          description: Only if it was given one
        refusal:
          $ref: "#/components/schemas/Rejection"
        reservedItems:
          type: array
          items:
            $ref: "#/components/schemas/ReservedItem"
        revision:
          type: integer
          format: int32
          example: 1
        status:
          type: string
          enum:
          - WAITING
          - QUEUED
          - PENDING
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
        totalAmount:
          type: integer
          format: int64
          example: 60000
        userId:
          type: string
          format: uuid
      required:
      - createdAt
      - expiresAt
      - fundingId
      - reservedItems
      - revision
      - status
      - totalAmount
      - userId
    ReserveRequest:
      type: object
      properties:
        bypass:
          type: array
          description: "Rules to set aside for this call, with the override scope.\
            \ Only a plain reserve and a change take it"
          items:
            type: string
            enum:
            - SALE_WINDOW
            - WAITING_ROOM
            - PURCHASE_LIMIT
            - BLOCKED_SEATS
            - MAIN_REWARD
        fundingId:
          type: string
          format: uuid
          description: "Chosen by the caller, and the same on every resend"
        items:
          type: array
          items:
            $ref: "#/components/schemas/ItemRequest"
          maxItems: 50
          minItems: 1
        reason:
          type: string
          description: For the history. Only a plain reserve takes it
          maxLength: 200
        reference:
          type: string
          description: "Your order number, or a guest's name. Only a plain reserve\
            \ takes it"
          maxLength: 200
        sameSeats:
          type: boolean
          description: The items in halls that name no seats get the same seat labels
            in each hall. Only a plain reserve takes it
      required:
      - fundingId
      - items
    ReservedItem:
      type: object
      properties:
        itemAmount:
          type: integer
          format: int64
          example: 60000
        optionId:
          type:
          - string
          - "null"
          format: uuid
        quantity:
          type: integer
          format: int32
          example: 2
        redeemed:
          type: integer
          format: int32
          description: Units that have been shipped or used
        redeemedSeats:
          type: array
          description: Only with seats
          items:
            type: string
        reservationId:
          type: string
          format: uuid
        rewardId:
          type: string
          format: uuid
        seats:
          type: array
          items:
            type: string
      required:
      - itemAmount
      - optionId
      - quantity
      - redeemed
      - reservationId
      - rewardId
    RewardPatch:
      type: object
      description: "A field that is left out stays, and null clears one"
      properties:
        addOnTo:
          type:
          - array
          - "null"
          description: "Makes it an add-on, which needs one of these rewards in the\
            \ same reservation"
          items:
            type: string
            format: uuid
          maxItems: 50
          minItems: 0
        closesAt:
          type:
          - string
          - "null"
          format: date-time
        description:
          type:
          - string
          - "null"
          maxLength: 5000
        draws:
          type:
          - array
          - "null"
          description: What each unit takes from pools of the same project
          items:
            $ref: "#/components/schemas/DrawFields"
          maxItems: 20
          minItems: 0
        holdSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: "600 if left out; with null, holds never expire"
          example: 600
          maximum: 7776000
          minimum: 1
        metadata:
          type:
          - object
          - "null"
          additionalProperties:
            type:
            - string
            - "null"
          description: "Your own text: up to 20 keys of 40 characters, with values\
            \ of 500"
        name:
          type: string
          example: Tour shirt
          maxLength: 200
          minLength: 1
        opensAt:
          type:
          - string
          - "null"
          format: date-time
          example: 2027-01-10T20:00:00+09:00
        optionRequired:
          type:
          - boolean
          - "null"
          description: "True if left out. With false, an item may name no option"
        price:
          type: integer
          format: int64
          description: In the currency's smallest unit
          example: 30000
          minimum: 0
        purchaseLimitPerPerson:
          type:
          - integer
          - "null"
          format: int32
          example: 2
          minimum: 1
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
          description: A creation must give it. Null is unlimited
          example: 100
          minimum: 0
    RewardView:
      type: object
      properties:
        addOnTo:
          type: array
          items:
            type: string
            format: uuid
        available:
          type:
          - integer
          - "null"
          format: int64
        closesAt:
          type:
          - string
          - "null"
          format: date-time
        description:
          type:
          - string
          - "null"
        draws:
          type: array
          items:
            $ref: "#/components/schemas/Draw"
        ending:
          anyOf:
          - $ref: "#/components/schemas/Cancellation"
          - type: "null"
        held:
          type: integer
          format: int64
        holdSeconds:
          type:
          - integer
          - "null"
          format: int32
        metadata:
          type: object
          additionalProperties:
            type: string
        name:
          type: string
        opensAt:
          type:
          - string
          - "null"
          format: date-time
        optionRequired:
          type: boolean
        options:
          type: array
          items:
            $ref: "#/components/schemas/OptionView"
        price:
          type: integer
          format: int64
        projectId:
          type: string
          format: uuid
        purchaseLimitPerPerson:
          type:
          - integer
          - "null"
          format: int32
        revision:
          type: integer
          format: int32
        rewardId:
          type: string
          format: uuid
        seatPlanId:
          type:
          - string
          - "null"
          format: uuid
        sold:
          type: integer
          format: int64
        status:
          type: string
          enum:
          - UPCOMING
          - AVAILABLE
          - SOLD_OUT
          - CLOSED
        totalQuantity:
          type:
          - integer
          - "null"
          format: int64
        waitingRoom:
          anyOf:
          - $ref: "#/components/schemas/RoomView"
          - type: "null"
      required:
      - addOnTo
      - available
      - closesAt
      - description
      - draws
      - ending
      - held
      - holdSeconds
      - metadata
      - name
      - opensAt
      - optionRequired
      - options
      - price
      - projectId
      - purchaseLimitPerPerson
      - revision
      - rewardId
      - seatPlanId
      - sold
      - status
      - totalQuantity
      - waitingRoom
    RewindRequest:
      type: object
      properties:
        from:
          type: string
          format: date-time
      required:
      - from
    RoomSettings:
      type: object
      properties:
        graceSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: "With none, nobody is dropped"
          example: 60
          minimum: 3
        maxActive:
          type: integer
          format: int32
          description: Holds that may be pending at once; 0 pauses the room
          example: 200
          minimum: 0
      required:
      - maxActive
    RoomView:
      type: object
      properties:
        active:
          type: integer
          format: int32
        graceSeconds:
          type:
          - integer
          - "null"
          format: int32
        maxActive:
          type: integer
          format: int32
        waiting:
          type: integer
          format: int32
      required:
      - active
      - graceSeconds
      - maxActive
      - waiting
    SeatLabels:
      type: object
      properties:
        seats:
          type: array
          items:
            type: string
      required:
      - seats
    SeatView:
      type: object
      properties:
        accessible:
          type: boolean
        blocked:
          type: boolean
        category:
          type:
          - string
          - "null"
        number:
          type: string
        position:
          type: integer
          format: int32
        row:
          type: string
        seat:
          type: string
        section:
          type:
          - string
          - "null"
        status:
          type: string
          enum:
          - FREE
          - HELD
          - SOLD
          - BLOCKED
        x:
          type:
          - number
          - "null"
          format: double
        "y":
          type:
          - number
          - "null"
          format: double
      required:
      - accessible
      - blocked
      - category
      - number
      - position
      - row
      - seat
      - section
      - status
      - x
      - "y"
    Seats:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatView"
      required:
      - seats
    SessionRequest:
      type: object
      properties:
        checkoutUrl:
          type: string
          description: http or https. The page adds fundingId to its query
          example: https://shop.example/checkout
        projectId:
          type: string
          format: uuid
        userId:
          type: string
          format: uuid
      required:
      - checkoutUrl
      - projectId
      - userId
    Step:
      type: object
      description: "The owner, the status, the items and the total are as they stood\
        \ after it"
      properties:
        actor:
          type:
          - string
          - "null"
        at:
          type: string
          format: date-time
        billing:
          type: array
          items:
            $ref: "#/components/schemas/BillingEntry"
        expiresAt:
          type: string
          format: date-time
          description: "For EXTENDED: the deadline that it set, if it set one"
        fromUserId:
          type: string
          format: uuid
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReservedItem"
        itemsOmitted:
          type: boolean
          description: Only when a history's later steps have 3 MB of items. The feed
            has them all
        otherFundingId:
          type: string
          format: uuid
        reason:
          type:
          - string
          - "null"
        redemptionId:
          type: string
          format: uuid
        status:
          type: string
          enum:
          - WAITING
          - QUEUED
          - PENDING
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
        totalAmount:
          type: integer
          format: int64
        type:
          type: string
          enum:
          - WAITING
          - RESERVED
          - CHANGED
          - EXTENDED
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
          - QUEUED
          - TRANSFERRED
          - REDEEMED
          - UNREDEEMED
          - IMPORTED
        userId:
          type: string
          format: uuid
      required:
      - actor
      - at
      - billing
      - items
      - reason
      - status
      - totalAmount
      - type
      - userId
    Summary:
      type: object
      properties:
        charged:
          $ref: "#/components/schemas/Total"
        held:
          $ref: "#/components/schemas/Pledged"
        lines:
          type: array
          items:
            $ref: "#/components/schemas/SummaryLine"
        pools:
          type: array
          items:
            $ref: "#/components/schemas/PoolView"
        refunded:
          $ref: "#/components/schemas/Total"
        sold:
          $ref: "#/components/schemas/Pledged"
      required:
      - charged
      - held
      - lines
      - pools
      - refunded
      - sold
    SummaryLine:
      type: object
      properties:
        category:
          type:
          - string
          - "null"
        held:
          type: integer
          format: int64
        heldAmount:
          type: integer
        optionId:
          type:
          - string
          - "null"
          format: uuid
        optionName:
          type:
          - string
          - "null"
        redeemed:
          type: integer
          format: int64
        rewardId:
          type: string
          format: uuid
        rewardName:
          type: string
        sold:
          type: integer
          format: int64
        soldAmount:
          type: integer
      required:
      - category
      - held
      - heldAmount
      - optionId
      - optionName
      - redeemed
      - rewardId
      - rewardName
      - sold
      - soldAmount
    Total:
      type: object
      properties:
        amount:
          type: integer
        reservations:
          type: integer
          format: int64
      required:
      - amount
      - reservations
    TransferRequest:
      type: object
      properties:
        bypass:
          type: array
          description: "PURCHASE_LIMIT, with the override scope"
          items:
            type: string
            enum:
            - SALE_WINDOW
            - WAITING_ROOM
            - PURCHASE_LIMIT
            - BLOCKED_SEATS
            - MAIN_REWARD
        expectedRevision:
          type: integer
          format: int32
        items:
          type: array
          description: "Units that the reservation has. With none, it goes whole"
          items:
            $ref: "#/components/schemas/ItemRequest"
          maxItems: 50
          minItems: 0
        newFundingId:
          type: string
          format: uuid
          description: "With items: the id of the part, and the same on every resend"
        reason:
          type: string
          maxLength: 200
        toUserId:
          type: string
          format: uuid
      required:
      - toUserId
    Turn:
      type: object
      properties:
        ahead:
          type: integer
          format: int64
        pollAfterSeconds:
          type: integer
          format: int32
        soldOut:
          type: boolean
        status:
          type: string
          enum:
          - WAITING
          - QUEUED
          - PENDING
          - CONFIRMED
          - RESTORED
          - EXPIRED
          - REJECTED
      required:
      - ahead
      - pollAfterSeconds
      - soldOut
      - status
    Units:
      type: object
      properties:
        optionId:
          type:
          - string
          - "null"
          format: uuid
        quantity:
          type: integer
          format: int32
        rewardId:
          type: string
          format: uuid
        seats:
          type: array
          items:
            type: string
      required:
      - optionId
      - quantity
      - rewardId
      - seats
    Webhook:
      type: object
      properties:
        behind:
          type: integer
          format: int64
          description: Events of the feed that it has not passed yet
        lastDeliveredAt:
          type:
          - string
          - "null"
          format: date-time
        lastError:
          type:
          - string
          - "null"
          description: Null again once a delivery goes through
        name:
          type: string
        url:
          type: string
          description: Without its query
      required:
      - behind
      - lastDeliveredAt
      - lastError
      - name
      - url
  securitySchemes:
    serviceToken:
      type: http
      description: "The service token or a key, when one is set"
      scheme: bearer
