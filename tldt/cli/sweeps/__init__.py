"""What a sweep script's command line needs: its flags, its plan and its results."""
