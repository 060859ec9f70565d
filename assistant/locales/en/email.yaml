rules:
  mail_word: "(email|emails|e-mail|e-mails|e mail|e mails|mail|mails)"
  mail_new: "[any|my|the|all my|all] [new|unread|recent|latest]"
  mail_ask: "(check [for]|read [me|out]|show [me]|give me|list|are there|is there|do i have|have i got|did i (get|receive)|have i received|(let me know|tell me|check|see) if (i have|i got|there are))"
  mail_send: "((send|write|compose|start) [a|an] [new] <mail_word> to|email|e-mail)"
  mail_saying: "(saying [that]|that says|which says|to say [that]|and say [that]|[and] (tell|telling) (him|her|them) [that]|with the message|that)"
sentences:
  check_email:
    - "[<mail_ask>] <mail_new> <mail_word> [today|in my inbox]"
    - "[<mail_ask>] <mail_new> <mail_word> from [my|the] {sender} [today]"
    - "how many [new|unread] <mail_word> [do i have|have i got|are there] [today]"
    - "(check|what is in|what's in|is there anything [new] in) my inbox"
    - "who (emailed|has emailed) me [recently|today]"
    - "(did|has) [my|the] {sender} (email me|emailed me|(send|sent) me (an|any) <mail_word>) [today]"
  send_email:
    - "<mail_send> [my] {to} [with [the]] subject {subject} (<mail_saying>|[and] (body|message)) {message}"
    - "<mail_send> [my] {to} <mail_saying> {message}"
    - "(send|write) [my] {to} (a|an) <mail_word> [<mail_saying> {message}]"
    - "tell [my] {to} by <mail_word> [that] {message}"
    - "<mail_send> [my] {to}"
    - "(send|write|compose|start) [a|an] [new] <mail_word>"
replies:
  service: the mail server
  cannot_send: I can't send mail, because no server for sending is set up.
  cannot_read: I can't read your mail, because no server for reading is set up.
  no_contacts: I only write to your contacts, and the settings list none.
  no_such_contact: I only write to your contacts, and {name} isn't one of them.
  one_contact_now: I write to one contact at a time, and only straight away, so I can't do "{name}".
  to_whom: Who is it for?
  which: "{names}?"
  what_to_say: What shall I write to {name}?
  confirm: 'To {name}: "{message}". Shall I send it?'
  confirm_with_subject: 'To {name}, with the subject "{subject}": "{message}". Shall I send it?'
  sent: I've sent it to {name}.
  address_refused: The mail server refused the address of {name}, so nothing was sent.
  uncertain: The mail server stopped answering, so I don't know whether the mail went out. Please check before you send it again.
  no_tls: The mail server offers no encryption, so I didn't log in.
  bad_ca_file: I can't read the certificate file in the mail settings.
  none: You have no unread mail.
  none_from: You have no unread mail from {name}.
  unread:
    one: You have one unread email.
    other: You have {count} unread emails.
  unread_from:
    one: You have one unread email from {name}.
    other: You have {count} unread emails from {name}.
  newest: Here are the newest {count}.
  mail: 'From {name}: "{subject}".'
  bare: From {name}, with no subject.
  nobody: an unknown sender
