  localparam integer N = PROCESSORS;
  localparam integer INSTRUCTION_BITS = 2 * ADDRESS_BITS + 17;

  // One slice for each processor.
  wire [N*INSTRUCTION_BITS-1:0] instruction;
  wire [N*M-1:0]                x, y;
  wire [N*2-1:0]                zero, round;
  wire [N-1:0]                  swap, loading, busy, done, finished, empty, invalid;
  wire [N-1:0]                  launch;
  wire [N*M-1:0]                next_x, next_y;
  wire [N*3-1:0]                peers, ready, infinite;
  wire [N*WINDOW-1:0]           scalars;

  fap_ladder_control #(
    .BITS(WINDOW), .INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS),
    .VALIDATE(VALIDATE)
  ) control[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(launch), .k_i(scalars), .zero_i(zero),
    .peers_i(peers), .ready_i(ready), .infinite_i(infinite), .round_o(round),
    .instruction_o(instruction), .swap_o(swap),
    .loading_o(loading), .busy_o(busy), .done_o(done), .finished_o(finished), .empty_o(empty), .invalid_o(invalid)
  );

  fap_unit #(
    .M(M), .DIGIT(DIGIT), .PARTS(PARTS), .MULTIPLIERS(MULTIPLIERS),
    .WORDS(WORDS), .ADDRESS_BITS(ADDRESS_BITS), .SWAP_WORDS(4), .ROOT_B(ROOT_B)
  ) fap[N-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction), .swap_i(swap), .shift_i(5'd0),
    .x_i(next_x), .y_i(next_y), .zero_o(zero), .a_o(x), .b_o(y)
  );
