# Writes the manual page PAGE from what PROGRAM prints for --help, so that the two cannot differ.
cmake_minimum_required(VERSION 3.21)

cmake_path(GET PAGE STEM name)
cmake_path(GET PAGE EXTENSION section)
string(SUBSTRING ${section} 1 -1 section)
string(TOUPPER ${name} heading)
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "\n" "\n\\&" help "${help}")
file(WRITE ${PAGE} ".TH ${heading} ${section} \"\" \"Hairline ${VERSION}\"
.SH NAME
${name} \\- ${SUMMARY}
.SH DESCRIPTION
.nf
.ll 100n
${help}
.fi
.SH SEE ALSO
The manual, in share/doc/hairline beside the folder of this page.
")
execute_process(COMMAND gzip -9nf ${PAGE} COMMAND_ERROR_IS_FATAL ANY)
