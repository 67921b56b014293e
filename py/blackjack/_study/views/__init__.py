"""The study's page, and the HTML that its sections share."""
