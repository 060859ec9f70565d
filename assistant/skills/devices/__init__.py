"""Commands to devices, and questions about them."""
