,
    // The core keeps the curve that it was generated for.
    .curve_write_i(1'b0), .curve_address_i(3'd0), .curve_data_i({(W + 1){1'b0}})
