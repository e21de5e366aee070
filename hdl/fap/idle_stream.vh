,
    // The stream ports do nothing at 0.
    .job_valid_i(1'b0), .job_tag_i(8'd0), .job_k_i({W{1'b0}}), .job_x_i({W{1'b0}}), .job_y_i({W{1'b0}}),
    .result_ready_i(1'b0), .job_ready_o(unused[0]), .result_valid_o(unused[1]), .result_infinity_o(unused[2]),
    .result_error_o(unused[3]), .result_tag_o(unused[11:4]), .result_x_o(unused[12+:W]), .result_y_o(unused[12+W+:W])
