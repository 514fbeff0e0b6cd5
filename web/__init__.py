"""The dashboard: pages, routes and live updates for a table. It holds no rules.

A request comes in by a `listener`, and passes the `gate`. An event `stream` is then answered at once. Any other request
is received whole by `uploads`, and handed to the Flask `app`, whose `routes` call the companion.
`network` lets paired phones in, and `dashboard` puts the parts together and runs them.
`posters` has the words for a picture to share.
"""
