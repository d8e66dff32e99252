hairline_add_test(field SOURCES test_field.c flight.c USES hairline_pilot hairline_art)
