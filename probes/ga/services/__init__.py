"""The services of the web API and the chatbot, and the GraphQL queries."""
