hairline_add_test(lab_methods SOURCES test_methods.c USES hairline_lab)
hairline_add_test(lab SOURCES test_lab.c driver.c USES hairline_lab)
hairline_add_test(lab_swarm SOURCES test_swarm.c driver.c USES hairline_lab)
