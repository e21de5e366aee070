// Self-checking testbench for the AXI4-Lite wrapper.
//
// Every access comes with other delays: address before data, data before address, and a late READY. It
// covers writes while busy, a reset and a CLEAR_KEY in mid-run, back-to-back runs and the interrupt.

`default_nettype none

module tb_tauscope_axi;
  localparam integer W = 7;             // the width of the ports
  localparam integer CYCLES = 0;        // the cycle in which done_o pulses

  // Your own job, in the core's basis: k and P, and then kP.
  localparam [W-1:0] SCALAR = 0;
  localparam [W-1:0] POINT_X = 0;
  localparam [W-1:0] POINT_Y = 0;
  localparam [0:0]   INFINITY = 1'b0;
  localparam [W-1:0] PRODUCT_X = 0;
  localparam [W-1:0] PRODUCT_Y = 0;
  // Whether a watchdog ends it with an error instead.
  localparam [0:0]   GIVES_UP = 1'b0;
  // A y that does not fit x, if the core checks its point.
  localparam [W-1:0] OFF_CURVE_Y = 0;
  // The cycles until it is refused; 0 if the core does not check.
  localparam integer REFUSED_CYCLES = 0;
  // The result for k = 0.
  localparam [0:0]   ZERO_GIVES_UP = 1'b0;
  localparam [0:0]   ZERO_INFINITY = 1'b1;
  localparam [W-1:0] ZERO_X = 0;
  localparam [W-1:0] ZERO_Y = 0;
  // The cycles of the jobs on other curves; 0 if the wrapper cannot load one.
  localparam integer LOADED_CYCLES = 0;

  // From the register map: offsets, the words that never change, and the bits of the flags.
  localparam [9:0]   IDENTITY = 0;
  localparam [31:0]  IDENTITY_VALUE = 0;
  localparam [9:0]   SHAPE = 0;
  localparam [31:0]  SHAPE_VALUE = 0;
  localparam [9:0]   CURVE = 0;
  localparam [31:0]  CURVE_VALUE = 0;
  localparam [9:0]   CONTROL = 0;
  localparam integer CONTROL_START = 0;
  localparam integer CONTROL_CLEAR_KEY = 0;
  localparam integer CONTROL_ACKNOWLEDGE = 0;
  localparam [9:0]   STATUS = 0;
  localparam integer STATUS_BUSY = 0;
  localparam integer STATUS_DONE = 0;
  localparam integer STATUS_INFINITY = 0;
  localparam integer STATUS_ERROR = 0;
  localparam [9:0]   INTERRUPT = 0;
  localparam integer INTERRUPT_ENABLE = 0;
  localparam [9:0]   K = 0;
  localparam [9:0]   X = 0;
  localparam [9:0]   Y = 0;
  localparam [9:0]   RESULT_X = 0;
  localparam [9:0]   RESULT_Y = 0;

  localparam integer WORDS = (W + 31) / 32;
  localparam [1:0] OKAY = 2'b00, SLVERR = 2'b10;

  reg         clk = 1'b0, rst_n = 1'b0;
  reg  [9:0]  awaddr = 0, araddr = 0;
  reg  [31:0] wdata = 0;
  reg  [3:0]  wstrb = 4'hf;
  reg         awvalid = 1'b0, wvalid = 1'b0, bready = 1'b0, arvalid = 1'b0, rready = 1'b0;
  wire        awready, wready, bvalid, arready, rvalid, irq;
  wire [1:0]  bresp, rresp;
  wire [31:0] rdata;
  integer     accesses = 0, clocks = 0;

  tauscope_axi dut (
    .clk_i(clk), .rst_ni(rst_n), .irq_o(irq),
    .s_axi_awaddr(awaddr), .s_axi_awvalid(awvalid), .s_axi_awready(awready),
    .s_axi_wdata(wdata), .s_axi_wstrb(wstrb), .s_axi_wvalid(wvalid), .s_axi_wready(wready),
    .s_axi_bresp(bresp), .s_axi_bvalid(bvalid), .s_axi_bready(bready),
    .s_axi_araddr(araddr), .s_axi_arvalid(arvalid), .s_axi_arready(arready),
    .s_axi_rdata(rdata), .s_axi_rresp(rresp), .s_axi_rvalid(rvalid), .s_axi_rready(rready)
  );

  always #5 clk <= !clk;

  always @(posedge clk) begin
    clocks <= clocks + 1;
    if (clocks > 6 * (CYCLES + REFUSED_CYCLES) + LOADED_CYCLES + 20000) $fatal(1, "FAIL: timeout");
  end

  // The bus is driven at falling edges. What is not valid carries rubbish.
  task write_word(input [9:0] address, input [31:0] data, input [1:0] response);
    integer time_taken;
    reg address_sent, data_sent;
    begin
      address_sent = 1'b0;
      data_sent    = 1'b0;
      for (time_taken = 0; !(address_sent && data_sent); time_taken = time_taken + 1) begin
        awvalid = !address_sent && time_taken >= accesses % 3;
        wvalid  = !data_sent && time_taken >= accesses / 3 % 3;
        awaddr  = awvalid ? address : ~address;
        wdata   = wvalid ? data : ~data;
        if (awvalid && awready) address_sent = 1'b1;
        if (wvalid && wready) data_sent = 1'b1;
        if (bvalid !== 1'b0) $fatal(1, "FAIL: a write was answered before it was complete");
        @(negedge clk);
      end
      awvalid = 1'b0;
      wvalid  = 1'b0;
      awaddr  = ~address;
      wdata   = ~data;
      while (bvalid !== 1'b1) @(negedge clk);
      repeat (accesses % 4) @(negedge clk);
      if (bvalid !== 1'b1 || bresp !== response) $fatal(1, "FAIL: the write to %h got %b", address, bresp);
      bready = 1'b1;
      @(negedge clk) bready = 1'b0;
      accesses = accesses + 1;
    end
  endtask

  task expect_word(input [9:0] address, input [31:0] data, input [1:0] response);
    begin
      arvalid = 1'b1;
      araddr  = address;
      while (arready !== 1'b1) @(negedge clk);
      @(negedge clk);
      arvalid = 1'b0;
      araddr  = ~address;
      repeat (accesses % 4) @(negedge clk);
      if ({rvalid, rresp, rdata} !== {1'b1, response, data}) $fatal(1, "FAIL: %h reads %h (%b), expected %h", address, rdata, rresp, data);
      rready = 1'b1;
      @(negedge clk) rready = 1'b0;
      accesses = accesses + 1;
    end
  endtask

  task access_wide(input writes, input [9:0] base, input [W-1:0] value);
    integer word;
    reg [W+31:0] padded;
    for (word = 0; word < WORDS; word = word + 1) begin
      padded = {32'd0, value};
      if (writes) write_word(base + {word[7:0], 2'b00}, padded[32*word+:32], OKAY);
      else expect_word(base + {word[7:0], 2'b00}, padded[32*word+:32], OKAY);
    end
  endtask

`ifdef RANDOM
  // The register RANDOM follows the words of K.
  localparam integer RANDOM_BITS = 32;

  task write_random;
    integer word;
    for (word = WORDS; word < WORDS + (RANDOM_BITS + 31) / 32; word = word + 1) begin
      write_word(K + {word[7:0], 2'b00}, 32'h9e3779b9 * accesses, OKAY);
    end
  endtask

`endif
  task load(input [W-1:0] y);
    begin
`ifdef RANDOM
      write_random;
`endif
      access_wide(1'b1, K, SCALAR);
      access_wide(1'b1, X, POINT_X);
      access_wide(1'b1, Y, y);
      write_word(INTERRUPT, 1 << INTERRUPT_ENABLE, OKAY);
    end
  endtask

  task start;
    write_word(CONTROL, 1 << CONTROL_START, OKAY);
  endtask

  // Only for a wrapper that loads curves. Its register LOAD is the word after those of K, and its X has a further word.
  task load_part(input [31:0] part, input [W:0] value);
    integer word;
    reg [W+63:0] padded;
    begin
      padded = {63'd0, value};
      for (word = 0; word <= WORDS; word = word + 1) write_word(X + {word[7:0], 2'b00}, padded[32*word+:32], OKAY);
      write_word(K + {WORDS[7:0], 2'b00}, part, OKAY);
      start;
      while (irq !== 1'b1) @(negedge clk);
      write_word(K + {WORDS[7:0], 2'b00}, 0, OKAY);
    end
  endtask

  task expect_result(input error, input infinity, input [W-1:0] x, input [W-1:0] y);
    begin
      while (irq !== 1'b1) @(negedge clk);
      expect_word(STATUS, 1 << STATUS_DONE | {31'd0, infinity} << STATUS_INFINITY | {31'd0, error} << STATUS_ERROR, OKAY);
      access_wide(1'b0, RESULT_X, x);
      access_wide(1'b0, RESULT_Y, y);
    end
  endtask

  task reset;
    begin
      rst_n = 1'b0;
      repeat (2) @(negedge clk);
      rst_n = 1'b1;
    end
  endtask

  initial begin
    reset;
    expect_word(IDENTITY, IDENTITY_VALUE, OKAY);
    expect_word(SHAPE, SHAPE_VALUE, OKAY);
    expect_word(CURVE, CURVE_VALUE, OKAY);
    expect_word(10'h3fc, 0, SLVERR);
    write_word(STATUS, 0, SLVERR);

    // A reset in mid-run.
    load(POINT_Y);
    start;
    repeat (CYCLES / 2) @(negedge clk);
    reset;
    expect_word(STATUS, 0, OKAY);

    // Byte strobes, and a key that cannot be read.
    load(POINT_Y);
    wstrb = 4'h0;
    write_word(X, 32'hffffffff, OKAY);
    wstrb = 4'hf;
    access_wide(1'b0, X, POINT_X);
    access_wide(1'b0, K, 0);

    // Writes while busy, if the run is long enough for them to fall into it.
    start;
    if (CYCLES > 50) begin
      write_word(K, 32'h15, SLVERR);
      write_word(Y, 32'h15, SLVERR);
      write_word(CONTROL, 1 << CONTROL_START, SLVERR);
      expect_word(STATUS, 1 << STATUS_BUSY, OKAY);
    end
    expect_result(GIVES_UP, INFINITY, PRODUCT_X, PRODUCT_Y);
    if (GIVES_UP) $display("the watchdog sets ERROR");

    // Again at once, with the operands as they are.
    start;
    expect_result(GIVES_UP, INFINITY, PRODUCT_X, PRODUCT_Y);
    write_word(CONTROL, 1 << CONTROL_ACKNOWLEDGE, OKAY);
    if (irq !== 1'b0) $fatal(1, "FAIL: the interrupt stays after ACKNOWLEDGE");

    // CLEAR_KEY ends a run and leaves k = 0, which the next one uses.
    start;
    write_word(CONTROL, 1 << CONTROL_CLEAR_KEY, OKAY);
    expect_word(STATUS, 0, OKAY);
    access_wide(1'b0, RESULT_X, 0);
    start;
    expect_result(ZERO_GIVES_UP, ZERO_INFINITY, ZERO_X, ZERO_Y);

    // A point off the curve, on a core that checks.
    if (REFUSED_CYCLES > 0) begin
      load(OFF_CURVE_Y);
      start;
      expect_result(1'b1, 1'b0, 0, 0);
      $display("a point off the curve sets ERROR");
    end
@LOADED_JOBS@
    $display("PASS: %0d AXI accesses", accesses);
    $finish;
  end
endmodule

`default_nettype wire
