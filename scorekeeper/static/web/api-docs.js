const element = document.getElementById("swagger");
SwaggerUIBundle({
  url: element.dataset.schema,
  domNode: element,
  validatorUrl: null,
  deepLinking: true,
  filter: true,
});
