stoa_module(embedded PUBLIC stoa::base)

file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/shaders/*)
# Not the scripts that make assets, nor what editors leave behind.
list(FILTER paths EXCLUDE REGEX "\\.pyc?$|/[.#]|~$")
stoa_embed(stoa_embedded stoa__embedded_files ${PROJECT_SOURCE_DIR} ${paths})
