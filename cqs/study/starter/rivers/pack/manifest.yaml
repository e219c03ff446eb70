pack_id: rivers
pack_name: Reading river gauges
version: "1"
