"""The chatbot's skills."""
