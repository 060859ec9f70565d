replies:
  unreachable: I can't reach {service}.
  slow: "{service} took too long to answer."
  certificate: "{service} has no certificate that I can trust, so I didn't connect."
  login: "{service} refused access. Please check the login or key."
  missing: "{service} has nothing at the address that I was given."
  busy: "{service} has had too many requests. Please try again later."
  down: "{service} is out of order at the moment."
  rejected: "{service} turned the request down."
  garbled: "{service} sent something that I can't read."
  too_large: "{service} sent more than I can take."
  no_secret: "{service} needs the secret {name}, which isn't set."
