from django.urls import path

from tournaments.recipes import api, views

urlpatterns = [
    path("api/v1/recipes/", api.Recipes.as_view()),
    path("api/v1/recipes/<slug:id>/", api.RecipeDetail.as_view()),
    path("api/v1/recipes/<slug:id>/tournaments/", api.RecipeTournaments.as_view()),
    path("c/<id:id>/recipes/", views.choose, name="recipes"),
    path("c/<id:id>/recipes/<slug:recipe_id>/", views.use, name="recipe"),
    path("c/<id:id>/recipes/<id:recipe_id>/change/", views.change, name="recipe-change"),
    path("t/<id:id>/recipe/", views.save, name="tournament-save-recipe"),
]
