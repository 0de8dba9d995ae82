"""What the table's panels hold: the heading, the heroes, the shields and the offers."""
