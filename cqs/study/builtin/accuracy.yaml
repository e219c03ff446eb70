# Are the answers right? 300 generated questions on the shipped figures, marked by code alone.
extends: full
name: accuracy
battery: cqs:battery/accuracy.yaml
census: shipped
judges: null
