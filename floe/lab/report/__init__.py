"""A sweep as one page of HTML. Only this package imports matplotlib and Jinja2."""
