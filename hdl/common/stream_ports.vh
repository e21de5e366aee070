  // Jobs, taken at an edge where both valid and ready are high.
  input  wire job_valid_i,
  output wire job_ready_o,
  input  wire [7:0] job_tag_i,
  input  wire [@MSB@:0] job_k_i,
  input  wire [@MSB@:0] job_x_i,
  input  wire [@MSB@:0] job_y_i,
  // Results, each with its job's tag.
  output wire result_valid_o,
  input  wire result_ready_i,
  output wire [7:0] result_tag_o,
  output wire result_infinity_o,
  output wire result_error_o,
  output wire [@MSB@:0] result_x_o,
  output wire [@MSB@:0] result_y_o
