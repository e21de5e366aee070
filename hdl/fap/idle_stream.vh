,
    // The stream ports do nothing at 0.
    .job_valid_i(1'b0), .job_tag_i(8'd0), .job_k_i({W{1'b0}}), .job_x_i({W{1'b0}}), .job_y_i({W{1'b0}}),
    .result_ready_i(1'b0), .job_ready_o(), .result_valid_o(), .result_tag_o(), .result_infinity_o(),
    .result_x_o(), .result_y_o()
