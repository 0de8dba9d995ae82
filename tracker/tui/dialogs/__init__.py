"""What is asked or shown over another screen."""
