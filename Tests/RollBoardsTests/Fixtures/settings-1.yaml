version: 1
value: 1234.50
currency: EUR
locale: de-DE
spring: duration=0.4,bounce=0.2
delta: true
color: "#ffd60a"
label: Total
