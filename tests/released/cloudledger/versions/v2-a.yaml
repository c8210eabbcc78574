format: 1
parent: v1
change: An error code in the customer's text finds its own article.
aim: Codes such as E3001 and E3002 look alike to the encoder, so a neighbour's article is retrieved.
set:
  retrieval: {error_codes: true}
