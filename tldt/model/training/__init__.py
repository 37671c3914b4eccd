"""What every training loop needs: guards on gradients, and its state as bytes."""
